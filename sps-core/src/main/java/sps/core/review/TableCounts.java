package sps.core.review;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import sps.core.rules.Outcome;
import sps.core.rules.Rules;
import sps.core.rules.Shape;

/** What one player did on one table, counted a round at a time in constant memory. */
@SuppressWarnings("EnumOrdinal") // No ordinal leaves this class.
final class TableCounts {
    private static final int STEPS = Step.values().length;

    private final Rules rules;
    private final List<Shape> shapes;

    /** By shape and step, how many shapes that step can lead to. */
    private final int[][] ways;

    private final long[] played;
    private final long[] faced;

    /** By the last round's outcome, the last shape and the step from it. */
    private final long[][][] steps;

    private long repeats;
    private long chancesToRepeat;
    private long waysToRepeat;
    private @Nullable Outcome lastOutcome;
    private @Nullable Step lastStep;
    private int lastShape;

    TableCounts(Rules rules) {
        this.rules = rules;
        shapes = rules.shapes();
        ways = new int[shapes.size()][STEPS];
        for (Shape from : shapes) {
            for (Shape to : shapes) {
                ways[from.index()][Step.between(rules, from, to).ordinal()]++;
            }
        }
        played = new long[shapes.size()];
        faced = new long[shapes.size()];
        steps = new long[Outcome.values().length][shapes.size()][STEPS];
    }

    /** No step is counted from one match into the next. */
    void startMatch() {
        lastOutcome = null;
        lastStep = null;
    }

    void add(int own, int other) {
        played[own]++;
        faced[other]++;
        if (lastOutcome != null) {
            Step step = Step.between(rules, shapes.get(lastShape), shapes.get(own));
            steps[lastOutcome.ordinal()][lastShape][step.ordinal()]++;
            if (lastStep != null) {
                repeats += step == lastStep ? 1 : 0;
                chancesToRepeat++;
                waysToRepeat += ways[lastShape][lastStep.ordinal()];
            }
            lastStep = step;
        }
        lastOutcome = rules.outcome(shapes.get(own), shapes.get(other));
        lastShape = own;
    }

    Rules rules() {
        return rules;
    }

    long rounds() {
        return Arrays.stream(played).sum();
    }

    Rate played(Shape shape) {
        return new Rate(played[shape.index()], rounds(), (double) rounds() / shapes.size());
    }

    long faced(Shape shape) {
        return faced[shape.index()];
    }

    /** The share of all shapes to which this step leads. */
    double chance(Shape from, Step step) {
        return (double) ways[from.index()][step.ordinal()] / shapes.size();
    }

    Rate after(Outcome outcome, Step step) {
        Rate rate = Rate.NONE;
        for (Shape from : shapes) {
            long[] taken = steps[outcome.ordinal()][from.index()];
            long all = Arrays.stream(taken).sum();
            rate = rate.plus(new Rate(taken[step.ordinal()], all, all * chance(from, step)));
        }
        return rate;
    }

    Rate overall(Step step) {
        return after(Outcome.WIN, step).plus(after(Outcome.DRAW, step)).plus(after(Outcome.LOSS, step));
    }

    Rate repeatedSteps() {
        return new Rate(repeats, chancesToRepeat, (double) waysToRepeat / shapes.size());
    }
}
