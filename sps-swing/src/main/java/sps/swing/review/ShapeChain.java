package sps.swing.review;

import java.util.List;
import sps.core.review.Habit;
import sps.core.rules.Shape;
import sps.swing.art.Drawing;
import sps.swing.art.HandColours;
import sps.swing.theme.Ink;
import sps.swing.theme.TextStyle;
import sps.swing.widget.Stack;
import sps.swing.widget.Text;

/** A habit, drawn as shapes. In a step or an answer, a question mark stands for each round between the two. */
final class ShapeChain {
    private static final int MOST_SHAPES = 8;
    private static final int WIDEST = 360;

    private ShapeChain() {}

    static Stack of(Habit habit, int size, Ink arrows) {
        Stack row = Stack.row(2);
        List<Shape> shapes = habit.example().stream().limit(MOST_SHAPES).toList();
        for (Shape shape : shapes) {
            boolean first = row.getComponentCount() == 0;
            if (!first && habit.step().isPresent()) {
                row.with(arrow(habit, arrows));
            }
            row.with(hand(shape, first && habit.kind() == Habit.Kind.ANSWER, Math.min(size, WIDEST / shapes.size())));
        }
        return row;
    }

    /** Draws a habit's tip: any opening, the cue, and the surprise that beats the other side's reply. */
    static Stack ofTheTip(Habit habit, int size) {
        Stack row = Stack.row(2);
        habit.surprise().ifPresent(surprise -> {
            if (habit.opening().equals(List.of(surprise))) {
                row.with(hand(surprise, false, size), new Text("…", TextStyle.STRONG, Ink.GOLD).lines(1));
            }
            habit.cue().forEach(cue -> row.with(hand(cue, habit.kind() == Habit.Kind.ANSWER, size)));
            row.with(arrow(habit, Ink.GOLD), hand(surprise, false, size));
            row.with(new Text("beats", TextStyle.STRONG, Ink.GOLD).lines(1), hand(habit.reply(), true, size));
        });
        return row;
    }

    private static Text arrow(Habit habit, Ink ink) {
        int between = habit.step().isPresent() ? habit.roundsBack() - 1 : 0;
        return new Text("→" + " ?".repeat(between) + (between > 0 ? " →" : ""), TextStyle.STRONG, ink).lines(1);
    }

    private static Drawing hand(Shape shape, boolean isTheOtherSides, int size) {
        return Drawing.of(shape, isTheOtherSides ? HandColours.COMPUTER : HandColours.PLAYER, size);
    }
}
