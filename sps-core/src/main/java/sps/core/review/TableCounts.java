package sps.core.review;

import static java.util.Comparator.comparingLong;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.SplittableRandom;
import sps.core.review.Habit.Kind;
import sps.core.rules.Outcome;
import sps.core.rules.Rules;
import sps.core.rules.Shape;

/** What one player did on one table, counted a round at a time in bounded memory. */
@SuppressWarnings("EnumOrdinal") // No ordinal leaves this class.
final class TableCounts {
    private static final int LARGEST_SAMPLE = 2000;
    private static final int LATELY = 64;

    /** Each sampled round is weighed for each shape, so a large table gets a smaller sample. */
    private static final int MOST_WEIGHTS = 40_000;

    /** The first rounds stay in the sample, so that a loop is told from where it began. */
    private static final int ALWAYS_SAMPLED = 32;

    final Rules rules;
    final Foreteller foreteller;

    /** All the rounds or, of a long record, some from all over it. */
    final List<Moment> sample = new ArrayList<>();

    /** The latest rounds, the last first. */
    final Deque<Moment> lately = new ArrayDeque<>();

    private final List<Shape> shapes;
    private final long[] played;
    private final long[] faced;

    /** By a shape and a step from it. */
    private final double[][] chances;

    // Each row of these is by an earlier shape and the one that followed. Longs would double a large table's memory.
    private final int[][] fromOwn;
    private final int[][] fromOther;
    private final int[][] afterOutcome;
    private final int[] afterAPair;

    private final SplittableRandom lot = new SplittableRandom(0);
    private Moment latest = Moment.START;
    private long rounds;
    private Rate repeatedSteps = Rate.NONE;

    TableCounts(Rules rules) {
        this.rules = rules;
        shapes = rules.shapes();
        played = new long[shapes.size()];
        int pairs = shapes.size() * shapes.size();
        chances = new double[shapes.size()][Step.values().length];
        for (Shape from : shapes) {
            rules.bestMix()
                    .forEach((to, share) ->
                            chances[from.index()][Step.between(rules, from, to).ordinal()] += share);
        }
        faced = new long[shapes.size()];
        fromOwn = new int[Moment.FURTHEST_BACK][pairs];
        fromOther = new int[2][pairs];
        afterOutcome = new int[Outcome.values().length][pairs];
        afterAPair = new int[pairs];
        foreteller = new Foreteller(rules);
    }

    /** No step is counted from one match into the next. */
    void startMatch() {
        latest = Moment.START;
    }

    void add(int own, int other) {
        foreteller.see(latest, own);
        Moment round = latest.then(own, other);
        latest = round;
        lately.addFirst(round);
        if (lately.size() > LATELY) {
            lately.removeLast();
        }
        played[own]++;
        faced[other]++;
        for (int back = 1; back <= fromOwn.length && round.own(back) >= 0; back++) {
            count(fromOwn[back - 1], round.own(back), own);
            if (back <= fromOther.length) {
                count(fromOther[back - 1], round.other(back), own);
            }
        }
        if (round.own(1) >= 0) {
            count(afterOutcome[Pattern.lastOutcome(rules, round).ordinal()], round.own(1), own);
        }
        if (round.own(2) >= 0) {
            Step last = Step.between(rules, round.own(2), round.own(1));
            boolean again = Step.between(rules, round.own(1), own) == last;
            repeatedSteps = repeatedSteps.plus(again, chances[round.own(1)][last.ordinal()]);
            if (last == Step.STAY) {
                count(afterAPair, round.own(1), own);
            }
        }
        rounds++;
        if (sample.size() < Math.min(LARGEST_SAMPLE, MOST_WEIGHTS / shapes.size())) {
            sample.add(round);
        } else if (lot.nextLong(rounds) < sample.size()) {
            sample.set(lot.nextInt(ALWAYS_SAMPLED, sample.size()), round);
        }
    }

    private void count(int[] row, int from, int to) {
        int cell = from * played.length + to;
        row[cell] = Math.incrementExact(row[cell]);
    }

    long rounds() {
        return rounds;
    }

    long played(Shape shape) {
        return played[shape.index()];
    }

    boolean isWorthPlaying(Shape shape) {
        return chance(shape, Step.STAY) > 0;
    }

    long faced(Shape shape) {
        return faced[shape.index()];
    }

    /** The best mix's share of the shapes to which this step leads. */
    double chance(Shape from, Step step) {
        return chances[from.index()][step.ordinal()];
    }

    /** Counts a pattern other than a loop, in all the rounds. */
    Rate rate(Pattern pattern) {
        if (pattern.kind() == Kind.REPEATED_STEP) {
            return repeatedSteps;
        }
        if (pattern.kind() == Kind.NEVER_WORTH_PLAYING) {
            return new Rate(pattern.shapes().stream().mapToLong(this::played).sum(), rounds, 0);
        }
        Rate rate = Rate.NONE;
        for (Shape from : pattern.shapes().isEmpty() ? shapes : pattern.shapes()) {
            long[] followers = followers(pattern.from(from));
            long all = 0;
            long taken = 0;
            for (Shape to : shapes) {
                all += followers[to.index()];
                taken += Step.between(rules, from, to) == pattern.step() ? followers[to.index()] : 0;
            }
            rate = rate.plus(new Rate(taken, all, all * chance(from, pattern.step())));
        }
        return rate;
    }

    /** Counts each shape in the rounds where a pattern of one shape holds. */
    long[] followers(Pattern situation) {
        if (situation.back() == 0) {
            return played;
        }
        Outcome after = situation.after();
        int[] row = switch (situation.kind()) {
            case REPEATED_STEP -> afterAPair;
            case ANSWER -> fromOther[situation.back() - 1];
            default -> after == null ? fromOwn[situation.back() - 1] : afterOutcome[after.ordinal()];
        };
        int first = situation.shapes().get(0).index() * played.length;
        return Arrays.stream(row, first, first + played.length).asLongStream().toArray();
    }

    Shape commonest(Pattern situation) {
        long[] followers = followers(situation);
        return Collections.max(shapes, comparingLong(shape -> followers[shape.index()]));
    }

    /** The rounds that a shape would win less those that it would lose, against so many of each shape. */
    long gain(Shape shape, long[] met) {
        return shapes.stream()
                .mapToLong(other ->
                        met[other.index()] * rules.outcome(shape, other).payoff())
                .sum();
    }

    /** Each place of a loop has its own reply, to its shape and to any strays. Other patterns have no places. */
    List<Shape> repliesTo(Pattern loop) {
        if (loop.kind() != Kind.LOOP) {
            return List.of();
        }
        long[][] met = new long[loop.back()][shapes.size()];
        sample.forEach(round -> met[loop.placeInLoop(round)][round.own(0)]++);
        return Arrays.stream(met).map(this::bestReply).toList();
    }

    /** Of equally good replies, it takes one that is worth playing. */
    Shape bestReply(long[] met) {
        return Collections.max(
                shapes, comparingLong((Shape shape) -> gain(shape, met)).thenComparing(this::isWorthPlaying));
    }
}
