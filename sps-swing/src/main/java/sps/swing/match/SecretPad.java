package sps.swing.match;

import com.formdev.flatlaf.FlatClientProperties;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.JPasswordField;
import sps.core.game.Game;
import sps.core.play.ChoiceSource;
import sps.core.rules.Shape;
import sps.swing.art.HandColours;
import sps.swing.theme.TextStyle;
import sps.swing.widget.Controls;
import sps.swing.widget.Scroller;
import sps.swing.widget.Stack;

/**
 * One person's turn in a duel, while the other looks away. The shapes start from a new place each time, so the pointer
 * says nothing by where it is left. On a big table a name can be typed, unseen and unspoken.
 */
final class SecretPad extends Stack {
    private final JPasswordField typed =
            Controls.named(TextStyle.BODY.on(new JPasswordField()), "Shape to play, unseen");
    private final boolean big;

    SecretPad(Game game, HandColours colours, Consumer<Shape> choose, Runnable refused) {
        super(Axis.COLUMN, 6);
        List<Shape> shapes = new ArrayList<>(game.choices());
        Collections.rotate(shapes, Math.floorMod(ChoiceSource.freshSeed(), shapes.size()));
        ShapePad pad = new ShapePad(shapes, colours, true, choose);
        this.big = pad.isGrid();
        grow(big ? new Scroller(pad) : pad);
        if (big) {
            typed.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, "Or type a shape, unseen, then Enter");
            typed.addActionListener(event -> {
                Optional<Shape> shape = game.rules().find(new String(typed.getPassword()));
                typed.setText("");
                shape.ifPresentOrElse(choose, refused);
            });
            with(typed);
        }
    }

    /** Moves the focus to the field, with some news for a screen reader, and says whether there is a field. */
    boolean takeFocus(String news) {
        typed.getAccessibleContext().setAccessibleDescription(news);
        if (big) {
            typed.requestFocusInWindow();
        }
        return big;
    }
}
