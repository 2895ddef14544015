package sps.swing.match;

import static com.formdev.flatlaf.util.UIScale.scale;

import java.awt.Component;
import java.util.List;
import javax.accessibility.AccessibleContext;
import javax.swing.AbstractListModel;
import javax.swing.JList;
import javax.swing.event.ListSelectionEvent;
import sps.core.play.Duel;
import sps.core.play.Round;
import sps.core.rules.Outcome;
import sps.swing.art.Drawing;
import sps.swing.flow.MatchPresenter;
import sps.swing.flow.MatchWording;
import sps.swing.theme.Ink;
import sps.swing.theme.TextStyle;
import sps.swing.theme.Zoom;
import sps.swing.widget.Cell;
import sps.swing.widget.Controls;
import sps.swing.widget.Stack;
import sps.swing.widget.Text;

/** The rounds so far, newest first: both shapes and the result in a word. */
final class RoundList extends JList<Round> {
    private static final int PICTURE = 32;

    private final MatchPresenter match;
    private final NewestFirst rounds = new NewestFirst();

    RoundList(MatchPresenter match) {
        this.match = match;
        setModel(rounds);
        setCellRenderer((list, round, index, selected, focused) -> row(round, focused));
        Zoom.follow(this, () -> setFixedCellHeight(scale(40)));
        setFixedCellWidth(1);
        setOpaque(false);
        setRequestFocusEnabled(false);
        Controls.named(this, "Rounds so far");
    }

    private Component row(Round round, boolean focused) {
        Ink ink = match.isDuel() && round.outcome() != Outcome.DRAW ? Ink.ACCENT : Ink.onCard(round.outcome());
        Text result = new Text(MatchWording.inAWord(round.outcome(), match), TextStyle.LABEL, ink).pill();
        Stack row = new Cell(focused, focused)
                .pad(0, 6)
                .fixed(new Text(Long.toString(round.number()), TextStyle.LABEL).lines(1), 26)
                .with(Drawing.of(round.player(), Sides.colours(match, Duel.Side.FIRST), PICTURE))
                .fixed(new Text("vs", TextStyle.SMALL).centred(), 20)
                .with(Drawing.of(round.opponent(), Sides.colours(match, Duel.Side.SECOND), PICTURE))
                .spring()
                .fixed(result, match.isDuel() ? 78 : 62);
        return Controls.named(row, MatchWording.spoken(round, match));
    }

    void refresh() {
        match.transcript().ifPresent(played -> {
            rounds.show(played.rounds());
            setSelectedIndex(0);
            ensureIndexIsVisible(0);
        });
    }

    /** Unless the list has the focus, a new row must not draw a screen reader away from the stage. */
    @Override
    public AccessibleContext getAccessibleContext() {
        if (accessibleContext == null) {
            accessibleContext = new AccessibleJList() {
                @Override
                public void valueChanged(ListSelectionEvent event) {
                    if (isFocusOwner()) {
                        super.valueChanged(event);
                    }
                }
            };
        }
        return accessibleContext;
    }

    /** A view of the match's own list, as a resumed match may bring very many rounds. */
    private static final class NewestFirst extends AbstractListModel<Round> {
        private List<Round> played = List.of();

        void show(List<Round> now) {
            int added = now.size() - played.size();
            played = now;
            fireIntervalAdded(this, 0, added - 1);
        }

        @Override
        public int getSize() {
            return played.size();
        }

        @Override
        public Round getElementAt(int index) {
            return played.get(played.size() - 1 - index);
        }
    }
}
