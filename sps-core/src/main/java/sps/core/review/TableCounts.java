package sps.core.review;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import sps.core.review.Habit.Kind;
import sps.core.rules.Outcome;
import sps.core.rules.Rules;
import sps.core.rules.Shape;

/** What one player did on one table, counted a round at a time in bounded memory. */
@SuppressWarnings("EnumOrdinal") // No ordinal leaves this class.
final class TableCounts {
    private static final int STEPS = Step.values().length;
    private static final int LARGEST_SAMPLE = 2000;

    /** Each sampled round is weighed for each shape, so a large table gets a smaller sample. */
    private static final int MOST_WEIGHTS = 40_000;

    /** The first rounds stay in the sample, so that a loop is told from where it began. */
    private static final int ALWAYS_SAMPLED = 32;

    private final Rules rules;
    private final List<Shape> shapes;
    private final long[] played;
    private final long[] faced;

    /** The step from each shape to each, as a round takes a dozen of them. */
    private final byte[] steps;

    // Each row of these is by a shape and a step from it.
    private final double[] chances;
    private final long[][] fromOwn;
    private final long[][] fromOther;
    private final long[][] afterOutcome;
    private final long[] chancesToRepeat;

    private final List<Moment> sample = new ArrayList<>();
    private final SplittableRandom lot = new SplittableRandom(0);
    private Moment latest = Moment.START;
    private long rounds;
    private long repeats;

    TableCounts(Rules rules) {
        this.rules = rules;
        shapes = rules.shapes();
        played = new long[shapes.size()];
        steps = new byte[shapes.size() * shapes.size()];
        for (int pair = 0; pair < steps.length; pair++) {
            steps[pair] = (byte) Step.between(rules, pair / shapes.size(), pair % shapes.size())
                    .ordinal();
        }
        chances = new double[shapes.size() * STEPS];
        rules.bestMix()
                .forEach((to, share) -> shapes.forEach(from -> chances[cell(from.index(), to.index())] += share));
        faced = new long[shapes.size()];
        fromOwn = new long[Moment.FURTHEST_BACK][chances.length];
        fromOther = new long[2][chances.length];
        afterOutcome = new long[Outcome.values().length][chances.length];
        chancesToRepeat = new long[chances.length];
    }

    private int cell(int from, int to) {
        return from * STEPS + step(from, to);
    }

    private int step(int from, int to) {
        return steps[from * played.length + to];
    }

    /** No step is counted from one match into the next. */
    void startMatch() {
        latest = Moment.START;
    }

    void add(int own, int other) {
        Moment round = latest.then(own, other);
        latest = round;
        played[own]++;
        faced[other]++;
        for (int back = 1; back <= fromOwn.length && round.own(back) >= 0; back++) {
            fromOwn[back - 1][cell(round.own(back), own)]++;
            if (back <= fromOther.length) {
                fromOther[back - 1][cell(round.other(back), own)]++;
            }
        }
        if (round.own(1) >= 0) {
            afterOutcome[Pattern.lastOutcome(rules, round).ordinal()][cell(round.own(1), own)]++;
        }
        if (round.own(2) >= 0) {
            int last = step(round.own(2), round.own(1));
            repeats += step(round.own(1), own) == last ? 1 : 0;
            chancesToRepeat[round.own(1) * STEPS + last]++;
        }
        rounds++;
        if (sample.size() < Math.min(LARGEST_SAMPLE, MOST_WEIGHTS / shapes.size())) {
            sample.add(round);
        } else if (lot.nextLong(rounds) < sample.size()) {
            sample.set(lot.nextInt(ALWAYS_SAMPLED, sample.size()), round);
        }
    }

    Rules rules() {
        return rules;
    }

    long rounds() {
        return rounds;
    }

    /** All the rounds or, of a long record, some from all over it. */
    List<Moment> sample() {
        return sample;
    }

    Rate played(Shape shape) {
        return new Rate(played[shape.index()], rounds, rounds * chance(shape, Step.STAY));
    }

    boolean isWorthPlaying(Shape shape) {
        return chance(shape, Step.STAY) > 0;
    }

    long faced(Shape shape) {
        return faced[shape.index()];
    }

    /** The best mix's share of the shapes to which this step leads. */
    double chance(Shape from, Step step) {
        return chances[from.index() * STEPS + step.ordinal()];
    }

    /** Counts a pattern in all the rounds. What is counted of a loop is the shapes that came round again. */
    Rate rate(Pattern pattern) {
        List<Shape> named = pattern.shapes();
        return switch (pattern.kind()) {
            case SHAPE -> played(named.get(0));
            case NEVER_WORTH_PLAYING ->
                new Rate(
                        named.stream().mapToLong(shape -> played[shape.index()]).sum(), rounds, 0);
            case LOOP -> rate(Pattern.of(Kind.STEP, pattern.back(), Step.STAY));
            case STEP, ANSWER -> steps(pattern, named.isEmpty() ? shapes : named);
            case REPEATED_STEP -> repeatedSteps();
        };
    }

    private Rate steps(Pattern pattern, List<Shape> starts) {
        Outcome after = pattern.after();
        long[] row = after != null
                ? afterOutcome[after.ordinal()]
                : (pattern.kind() == Kind.ANSWER ? fromOther : fromOwn)[pattern.back() - 1];
        Rate rate = Rate.NONE;
        for (Shape from : starts) {
            int first = from.index() * STEPS;
            long all = Arrays.stream(row, first, first + STEPS).sum();
            rate = rate.plus(new Rate(row[first + pattern.step().ordinal()], all, all * chance(from, pattern.step())));
        }
        return rate;
    }

    private Rate repeatedSteps() {
        Rate rate = new Rate(repeats, 0, 0);
        for (int cell = 0; cell < chances.length; cell++) {
            rate = rate.plus(new Rate(0, chancesToRepeat[cell], chancesToRepeat[cell] * chances[cell]));
        }
        return rate;
    }
}
