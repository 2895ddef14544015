package sps.swing.party;

import static com.formdev.flatlaf.util.UIScale.scale;

import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.Insets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javax.swing.JComponent;
import sps.core.competition.Fixture;
import sps.swing.art.Drawing;
import sps.swing.art.HandColours;
import sps.swing.flow.PartyEvening;
import sps.swing.theme.Ink;
import sps.swing.theme.TextStyle;
import sps.swing.widget.Button;
import sps.swing.widget.Controls;
import sps.swing.widget.Stack;
import sps.swing.widget.Text;
import sps.wording.PartyWording;

/** The matches that can be played now. A click on a name says that they won, and {@code Play} has it played at the keyboard. */
final class ReadyList extends Stack {
    private final List<Button> buttons = new ArrayList<>();

    /** Takes the style of the names. */
    ReadyList(PartyEvening evening, TextStyle style) {
        super(Axis.COLUMN, 2);
        List<String> guests = evening.party().guests();
        for (Fixture match : evening.party().toCome()) {
            Stack row = Stack.row(0);
            for (Fixture won : List.of(match, match.opposite())) {
                Button name = new Button("", () -> evening.wonByFirst(won));
                // A label of its own wraps and shrinks, where the button's would be cut.
                name.setPreferredSize(new Dimension());
                name.setLayout(new BorderLayout(scale(5), 0));
                name.add(Drawing.dot(HandColours.sleeveOf(guests, won.first())), BorderLayout.WEST);
                name.add(new Text(won.first(), style, Ink.TEXT));
                row.grow(listed(name, won.first() + " beat " + won.second()));
            }
            Button play = TextStyle.SMALL.on(new Button("Play", () -> evening.play(match)));
            int letters = Math.max(match.first().length(), match.second().length());
            fixed(row.with(listed(play, "Play " + PartyWording.sides(match))), Math.max(40, 2 * letters));
        }
        Controls.moveByArrows(buttons, 3);
    }

    private Button listed(Button button, String meaning) {
        button.setMargin(new Insets(0, 6, 0, 6));
        buttons.add(button);
        return Controls.named(button, meaning);
    }

    /** Has the arrows lead from a component to the first match, so that a result takes two keys. */
    void enterFrom(JComponent outside) {
        Map.of("LEFT", 0, "DOWN", 0, "RIGHT", 1)
                .forEach((key, side) -> Controls.bind(outside, key, buttons.get(side)::requestFocusInWindow));
    }
}
