package sps.swing.match;

import java.util.List;
import javax.swing.JComponent;
import javax.swing.JLabel;
import sps.core.play.Duel;
import sps.core.rules.Shape;
import sps.swing.art.Drawing;
import sps.swing.art.HandColours;
import sps.swing.art.Keycap;
import sps.swing.flow.DuelKeys;
import sps.swing.flow.MatchPresenter;
import sps.swing.theme.Ink;
import sps.swing.theme.TextStyle;
import sps.swing.widget.Button;
import sps.swing.widget.Controls;
import sps.swing.widget.Stack;
import sps.swing.widget.Text;

/** One person's side of a duel: their keys, and whether they have chosen. It is never told what. */
final class Corner extends Stack {
    private static final int MOST_IN_A_ROW = 4;

    private final Text state = new Text("", TextStyle.LABEL).pill();
    private final Button turn;

    Corner(MatchPresenter match, Duel.Side side, Runnable takeTurn) {
        super(Axis.COLUMN, 4);
        List<String> keys = DuelKeys.of(side, match.game());
        String label = keys.isEmpty() ? "Take my turn" : "Use the mouse";
        this.turn = Controls.named(TextStyle.LABEL.on(new Button(label, takeTurn)), match.name(side) + ": " + label);
        turn.setRequestFocusEnabled(false);
        Controls.onPress(this, press -> {
            if (turn.isVisible() && press.getClickCount() == 1) {
                takeTurn.run();
            }
        });
        Stack above = Stack.row(2);
        Stack below = Stack.row(2);
        boolean twoRows = keys.size() > MOST_IN_A_ROW;
        for (int i = 0; i < keys.size(); i++) {
            JComponent tile = key(keys.get(i), match.game().choices().get(i), Sides.colours(match, side), twoRows);
            // As on the keyboard, three keys lie above the rest.
            (twoRows && i < 3 ? above : below).grow(tile);
        }
        above.setVisible(twoRows);
        if (keys.isEmpty()) {
            below.grow(new Text(match.name(side), TextStyle.TITLE).centred());
        }
        Stack foot = Stack.row(4).centred().fixed(state, 92).spring().with(turn);
        card().pad(10, 12).grow(Stack.column(2).grow(above).grow(below)).fixed(foot, 32);
    }

    private static JComponent key(String key, Shape shape, HandColours colours, boolean low) {
        Drawing picture = Drawing.of(shape, colours, 0);
        Text name = new Text(shape.name(), TextStyle.LABEL, Ink.TEXT).centred().lines(1);
        JLabel cap = Controls.named(new JLabel(new Keycap(key)), key + " for " + shape.name());
        if (low) {
            Stack pair = Stack.row(2).spring().grow(picture, 20, 40).with(cap).spring();
            return Stack.column(0).grow(pair).with(name);
        }
        return Stack.column(2).grow(picture).with(name, cap);
    }

    void refresh(boolean chosen) {
        state.say(chosen ? "Ready" : "Choosing…", chosen ? Ink.WIN : Ink.MUTED);
        turn.setVisible(!chosen);
    }
}
