package sps.swing.match;

import static com.formdev.flatlaf.util.UIScale.scale;

import java.awt.Component;
import java.util.List;
import javax.accessibility.AccessibleContext;
import javax.swing.AbstractListModel;
import javax.swing.JList;
import javax.swing.ListCellRenderer;
import javax.swing.event.ListSelectionEvent;
import org.jspecify.annotations.Nullable;
import sps.core.play.Duel;
import sps.core.play.Round;
import sps.core.rules.Outcome;
import sps.swing.art.Drawing;
import sps.swing.art.HandColours;
import sps.swing.art.ShapeArt;
import sps.swing.flow.MatchPresenter;
import sps.swing.flow.MatchWording;
import sps.swing.theme.Ink;
import sps.swing.theme.TextStyle;
import sps.swing.theme.Zoom;
import sps.swing.widget.Cell;
import sps.swing.widget.Controls;
import sps.swing.widget.Text;

/** The rounds so far, newest first: both shapes and the result in a word. */
final class RoundList extends JList<Round> {
    private static final int PICTURE = 32;

    private final MatchPresenter match;
    private final NewestFirst rounds = new NewestFirst();

    RoundList(MatchPresenter match) {
        this.match = match;
        setModel(rounds);
        Zoom.follow(this, () -> {
            setCellRenderer(new Row(match));
            setFixedCellHeight(scale(40));
        });
        setFixedCellWidth(1);
        setOpaque(false);
        setRequestFocusEnabled(false);
        Controls.named(this, "Rounds so far");
    }

    void refresh() {
        if (match.transcript().isPresent()
                && rounds.catchUp(match.transcript().get().rounds())) {
            setSelectedIndex(0);
            ensureIndexIsVisible(0);
        }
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

        boolean catchUp(List<Round> now) {
            int added = now.size() - played.size();
            played = now;
            if (added > 0) {
                fireIntervalAdded(this, 0, added - 1);
            }
            return added > 0;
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

    private static final class Row extends Cell implements ListCellRenderer<Round> {
        private final Text number = new Text("", TextStyle.LABEL, Ink.MUTED).lines(1);
        private final Text result = new Text("", TextStyle.LABEL, Ink.MUTED).pill();
        private final MatchPresenter match;
        private @Nullable Round round;

        Row(MatchPresenter match) {
            this.match = match;

            Text versus = new Text("vs", TextStyle.SMALL, Ink.MUTED).centred();
            pad(0, 6).fixed(number, 26).with(picture(true)).fixed(versus, 20).with(picture(false));
            spring().fixed(result, match.isDuel() ? 78 : 62);
        }

        private Drawing picture(boolean players) {
            return new Drawing(PICTURE, (g, size) -> {
                if (round != null) {
                    HandColours colours = Sides.colours(match, players ? Duel.Side.FIRST : Duel.Side.SECOND);
                    ShapeArt.paint(g, players ? round.player() : round.opponent(), colours, size / 2, size / 2, size);
                }
            });
        }

        @Override
        public Component getListCellRendererComponent(
                JList<? extends Round> list, Round shown, int index, boolean selected, boolean hasFocus) {
            round = shown;
            state(hasFocus, hasFocus);
            number.setText(Long.toString(shown.number()));
            Ink ink = match.isDuel() && shown.outcome() != Outcome.DRAW ? Ink.ACCENT : Ink.onCard(shown.outcome());
            result.say(MatchWording.inAWord(shown.outcome(), match), ink);
            return Controls.named(this, MatchWording.spoken(shown, match));
        }
    }
}
