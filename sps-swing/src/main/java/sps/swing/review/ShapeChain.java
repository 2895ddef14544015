package sps.swing.review;

import sps.core.review.Habit;
import sps.core.rules.Shape;
import sps.swing.art.Drawing;
import sps.swing.art.HandColours;
import sps.swing.art.ShapeArt;
import sps.swing.theme.Ink;
import sps.swing.theme.TextStyle;
import sps.swing.widget.Stack;
import sps.swing.widget.Text;

/** A habit, drawn as shapes. In a step or an answer, a question mark stands for each round between the two. */
final class ShapeChain {
    private static final int MOST_SHAPES = 8;

    private ShapeChain() {}

    static Stack of(Habit habit, int size, Ink arrows) {
        Stack row = Stack.row(2);
        for (Shape shape : habit.example().stream().limit(MOST_SHAPES).toList()) {
            boolean first = row.getComponentCount() == 0;
            if (!first && habit.step().isPresent()) {
                row.with(new Text(
                                "→" + " ?".repeat(habit.roundsBack() - 1) + (habit.roundsBack() > 1 ? " →" : ""),
                                TextStyle.STRONG,
                                arrows)
                        .lines(1));
            }
            HandColours colours =
                    first && habit.kind() == Habit.Kind.ANSWER ? HandColours.COMPUTER : HandColours.PLAYER;
            row.with(new Drawing(size, (g, room) -> ShapeArt.paint(g, shape, colours, room / 2, room / 2, room)));
        }
        return row;
    }
}
