package sps.core.review;

import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import sps.core.rules.Outcome;
import sps.core.rules.Rules;
import sps.core.rules.Shape;

/** What one player did on one table, counted a round at a time in constant memory. */
@SuppressWarnings("EnumOrdinal") // No ordinal leaves this class.
final class TableCounts {
    private static final int STEPS = Step.values().length;

    /** How likely a step is, for play that has no memory. */
    interface Chance {
        double of(Shape from, Step step);
    }

    private final Rules rules;
    private final List<Shape> shapes;

    /** By shape and step, how many shapes that step can lead to. */
    private final int[][] ways;

    private final long[] played;
    private final long[] faced;

    /** By the last round's outcome, the last shape and the step from it. */
    private final long[][][] steps;

    /** By the last shape and the step that led to it, how many further steps were taken. */
    private final long[][] chancesToRepeat;

    private long repeats;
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
        chancesToRepeat = new long[shapes.size()][STEPS];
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
                chancesToRepeat[lastShape][lastStep.ordinal()]++;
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

    /** The share of this player's own shapes to which this step leads. */
    double chanceByMix(Shape from, Step step) {
        return (double) shapes.stream()
                        .filter(to -> Step.between(rules, from, to) == step)
                        .mapToLong(to -> played[to.index()])
                        .sum()
                / (double) rounds();
    }

    /** Counts a step from one shape, after one outcome or, with null, after any. */
    Rate step(@Nullable Outcome after, Shape from, Step step, Chance chance) {
        long count = 0;
        long all = 0;
        for (Outcome outcome : after == null ? Outcome.values() : new Outcome[] {after}) {
            long[] taken = steps[outcome.ordinal()][from.index()];
            count += taken[step.ordinal()];
            all += Arrays.stream(taken).sum();
        }
        return new Rate(count, all, all * chance.of(from, step));
    }

    Rate step(@Nullable Outcome after, Step step, Chance chance) {
        return shapes.stream().map(from -> step(after, from, step, chance)).reduce(Rate.NONE, Rate::plus);
    }

    /** Returns the shape from which a step was taken most, or passed over most, against what chance would give. */
    Shape example(@Nullable Outcome after, Step step, boolean more) {
        return Collections.max(shapes, Comparator.comparingDouble(from -> {
            Rate rate = step(after, from, step, this::chance);
            return (more ? 1 : -1) * (rate.count() - rate.expected());
        }));
    }

    Rate repeatedSteps(Chance chance) {
        Rate rate = new Rate(repeats, 0, 0);
        for (Shape from : shapes) {
            for (Step step : Step.values()) {
                long all = chancesToRepeat[from.index()][step.ordinal()];
                rate = rate.plus(new Rate(0, all, all * chance.of(from, step)));
            }
        }
        return rate;
    }
}
