package sps.swing.match;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.BorderLayout;
import java.awt.Cursor;
import java.util.Optional;
import javax.swing.JLabel;
import sps.core.rules.Shape;
import sps.swing.art.Drawing;
import sps.swing.art.HandColours;
import sps.swing.art.Keycap;
import sps.swing.flow.Wording;
import sps.swing.theme.TextStyle;
import sps.swing.widget.Button;
import sps.swing.widget.Controls;
import sps.swing.widget.Stack;
import sps.swing.widget.Text;

/** A shape to play, with its picture, name and key: a tile if its table has few shapes, and otherwise a strip. */
public final class ShapeButton extends Button {
    /** In narrower tiles a key in the corner would cover the picture, so it goes under the name. */
    private static final int MOST_WITH_A_CORNER = 4;

    /** A secret button is for a duel. It shows no key, and never lights up. */
    ShapeButton(Shape shape, HandColours colours, boolean secret, Runnable play) {
        super("", play);
        Optional<String> key = shape.key().filter(letter -> !secret);
        setLayout(new BorderLayout());
        putClientProperty(FlatClientProperties.STYLE_CLASS, secret ? "shape secret" : "shape");
        add(face(shape, Drawing.of(shape, colours, 32), key.map(letter -> new JLabel(new Keycap(letter)))));
        setCursor(Cursor.getPredefinedCursor(Cursor.HAND_CURSOR));
        // A click leaves the focus on the stage, where Enter plays nothing.
        setRequestFocusEnabled(false);
        setName(shape.name());
        Controls.named(this, shape.name() + key.map(letter -> ", key " + letter).orElse(""));
    }

    private static Stack face(Shape shape, Drawing picture, Optional<JLabel> key) {
        int shapes = shape.rules().shapes().size();
        Text name = new Text(shape.name(), TextStyle.STRONG);
        Stack cap = Stack.column(0);
        key.ifPresent(cap::with);
        if (shapes > Wording.FEW_SHAPES) {
            Stack strip = Stack.row(4).pad(0, 5).with(picture).grow(name);
            return strip.with(Stack.row(0).centred().with(cap));
        }
        Stack tile = Stack.column(1).pad(6, 3);
        if (shapes > MOST_WITH_A_CORNER) {
            return tile.grow(picture).fixed(name.centred(), 20).with(cap);
        }
        return tile.grow(Stack.row(0).space(28).grow(picture).fixed(cap, 28)).fixed(name.centred(), 20);
    }
}
