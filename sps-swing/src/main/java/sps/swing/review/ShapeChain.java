package sps.swing.review;

import java.util.List;
import sps.core.rules.Shape;
import sps.swing.art.Drawing;
import sps.swing.art.HandColours;
import sps.swing.art.ShapeArt;
import sps.swing.theme.Ink;
import sps.swing.theme.TextStyle;
import sps.swing.widget.Stack;
import sps.swing.widget.Text;

/** A step, drawn as shapes with arrows between them. */
final class ShapeChain {
    private ShapeChain() {}

    static Stack of(List<Shape> shapes, int size, Ink arrows) {
        Stack row = Stack.row(2);
        for (Shape shape : shapes) {
            if (row.getComponentCount() > 0) {
                row.with(new Text("→", TextStyle.STRONG, arrows).lines(1));
            }
            row.with(new Drawing(
                    size, (g, room) -> ShapeArt.paint(g, shape, HandColours.PLAYER, room / 2, room / 2, room)));
        }
        return row.spring();
    }
}
