package sps.swing.match;

import static com.formdev.flatlaf.util.UIScale.scale;
import static javax.swing.SwingConstants.CENTER;

import java.awt.Component;
import javax.swing.DefaultListModel;
import javax.swing.JList;
import javax.swing.ListCellRenderer;
import org.jspecify.annotations.Nullable;
import sps.core.host.OpponentName;
import sps.core.play.Round;
import sps.swing.art.Drawing;
import sps.swing.art.HandColours;
import sps.swing.art.ShapeArt;
import sps.swing.flow.Wording;
import sps.swing.theme.Ink;
import sps.swing.theme.TextStyle;
import sps.swing.theme.Zoom;
import sps.swing.widget.Cell;
import sps.swing.widget.Controls;
import sps.swing.widget.Text;

/** The rounds so far, newest first: both shapes and the result in a word. */
final class RoundList extends JList<Round> {
    private static final int PICTURE = 32;

    private final DefaultListModel<Round> rounds = new DefaultListModel<>();

    RoundList(OpponentName opponent) {
        setModel(rounds);
        Zoom.follow(this, () -> {
            setCellRenderer(new Row(opponent));
            setFixedCellHeight(scale(40));
        });
        setFixedCellWidth(1);
        setOpaque(false);
        setRequestFocusEnabled(false);
        Controls.named(this, "Rounds so far");
    }

    void record(Round round) {
        rounds.add(0, round);
        setSelectedIndex(0);
        ensureIndexIsVisible(0);
    }

    private static final class Row extends Cell implements ListCellRenderer<Round> {
        private final Text number = new Text("", TextStyle.LABEL, Ink.MUTED).lines(1);
        private final Text result = new Text("", TextStyle.LABEL, Ink.MUTED).pill();
        private final OpponentName opponent;
        private @Nullable Round round;

        Row(OpponentName opponent) {
            this.opponent = opponent;

            Text versus = new Text("vs", TextStyle.SMALL, Ink.MUTED).aligned(CENTER);
            pad(0, 6).fixed(number, 30).with(picture(true)).fixed(versus, 20).with(picture(false));
            spring().fixed(result, 56);
        }

        private Drawing picture(boolean players) {
            return new Drawing(PICTURE, (g, size) -> {
                if (round != null) {
                    HandColours colours = players ? HandColours.PLAYER : HandColours.COMPUTER;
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
            result.say(Wording.past(shown.outcome()), Ink.onCard(shown.outcome()));
            return Controls.named(this, Wording.spoken(shown, opponent));
        }
    }
}
