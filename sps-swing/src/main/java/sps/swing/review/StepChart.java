package sps.swing.review;

import static com.formdev.flatlaf.util.UIScale.scale;
import static java.util.stream.Collectors.joining;

import java.awt.Graphics;
import java.awt.Graphics2D;
import java.util.List;
import java.util.Map;
import javax.swing.JComponent;
import sps.core.review.Review;
import sps.core.review.Step;
import sps.core.rules.Outcome;
import sps.swing.art.Brush;
import sps.swing.art.Drawing;
import sps.swing.theme.Ink;
import sps.swing.theme.TextStyle;
import sps.swing.widget.Stack;
import sps.swing.widget.Text;
import sps.wording.ReviewWording;

/** What follows a win, a draw or a loss: one bar, divided among the steps that the player took. */
final class StepChart extends JComponent {
    private static final int NARROWEST_LABELLED = 26;
    /** One step out of one is not "100%". */
    private static final int FEWEST_IN_PERCENT = 10;

    private final Map<Step, Long> steps;
    private final boolean inPercent;

    private StepChart(Map<Step, Long> steps, boolean inPercent) {
        this.inPercent = inPercent;
        this.steps = steps;
    }

    static Chart of(Review review) {
        List<Outcome> results = List.of(Outcome.WIN, Outcome.DRAW, Outcome.LOSS);
        boolean inPercent = results.stream()
                .mapToLong(result -> total(review.after(result)))
                .allMatch(total -> total == 0 || total >= FEWEST_IN_PERCENT);
        Stack rows = Stack.column(5).spring();
        for (Outcome result : results) {
            Text label = new Text(ReviewWording.after(result), TextStyle.SMALL, Ink.STAGE_MUTED);
            rows.grow(Stack.row(0).fixed(label, 76).grow(new StepChart(review.after(result), inPercent)), 20, 40);
        }
        Stack legend = Stack.column(1);
        for (Step step : review.after(Outcome.WIN).keySet()) {
            Drawing swatch = Drawing.dot(inkOf(step).color());
            Text name = new Text(ReviewWording.step(step), TextStyle.SMALL, Ink.ON_STAGE).lines(1);
            legend.with(Stack.row(7).with(swatch).grow(name));
        }
        String inWords = results.stream().map(review::describeAfter).collect(joining(" "));
        return new Chart("From one shape to the next", inWords, rows.spring().with(legend));
    }

    private static long total(Map<Step, Long> steps) {
        return steps.values().stream().mapToLong(Long::longValue).sum();
    }

    private static Ink inkOf(Step step) {
        return switch (step) {
            case STAY -> Ink.GOLD;
            case UP -> Ink.SKY;
            case DOWN -> Ink.ORCHID;
            case ACROSS -> Ink.ON_STAGE;
        };
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        Brush.with(graphics, this::paintBar);
    }

    private void paintBar(Graphics2D g) {
        long total = total(steps);
        if (total == 0) {
            Brush.fill(g, Ink.ON_STAGE.faded(0.08), Brush.rounded(0, 0, getWidth(), getHeight(), scale(6)));
            g.setColor(Ink.STAGE_MUTED.color());
            Brush.centred(g, "Not yet", TextStyle.SMALL.font(), getWidth() / 2.0, getHeight() / 2.0, getWidth());
            return;
        }
        double left = 0;
        for (Map.Entry<Step, Long> step : steps.entrySet()) {
            double room = (getWidth() + scale(2.0f)) * step.getValue() / total;
            double width = room - scale(2);
            Brush.fill(g, inkOf(step.getKey()).color(), Brush.rounded(left, 0, width, getHeight(), scale(6)));
            if (width >= scale(NARROWEST_LABELLED)) {
                g.setColor(Ink.STAGE_TILE.color());
                String label = inPercent ? Chart.percent(step.getValue(), total) : step.getValue() + "×";
                Brush.centred(g, label, TextStyle.LABEL.font(), left + width / 2, getHeight() / 2.0, width - scale(4));
            }
            left += room;
        }
    }
}
