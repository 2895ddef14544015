package sps.core.review;

import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import sps.core.review.Precedent.Kind;
import sps.core.rules.Outcome;
import sps.core.rules.Rules;
import sps.core.rules.Shape;

/** Finds the count that points best to a shape. Facts are tried plainest first, and a later one must be clearly better. */
final class PrecedentSearch {
    private static final double CLEARLY = 0.5;
    private static final int LONGEST_LEAD_IN = 3;

    private final Rules rules;
    private final Moment coming;
    private final Shape next;
    private Optional<Precedent> best = Optional.empty();

    /** The logarithm of the chance of a fluke. The weakest count that is told is two in two, or three in four. */
    private double toBeat = Math.log(0.25);

    /** Takes the coming round as it is expected to be. */
    PrecedentSearch(Rules rules, Moment coming) {
        this.rules = rules;
        this.coming = coming;
        this.next = rules.shapes().get(coming.own(0));
    }

    Optional<Precedent> best() {
        return best;
    }

    void tryRun(List<Moment> match) {
        int start = match.size();
        while (start > 0 && match.get(start - 1).own(0) == next.index()) {
            start--;
        }
        if (match.size() - start > 2) {
            offer(Kind.RUN, Pattern.of(next), 0, match.subList(start, match.size()), 1);
        }
    }

    /** Takes some rounds, and of how many whole matches they are: 0 if they are only the latest of one. */
    void tryAll(List<Moment> rounds, int matches) {
        if (coming.own(1) < 0) {
            offer(Kind.OPENING, Pattern.of(next), 0, alike(rounds, 1), 0);
            return;
        }
        // What followed the last few shapes, and then what followed all of them as an opening.
        for (int back = 0; back <= LONGEST_LEAD_IN; back++) {
            if (coming.own(back) < 0) {
                offer(Kind.OPENING, Pattern.of(next), back - 1, alike(rounds, back), matches);
                break;
            }
            offer(Kind.SEQUENCE, Pattern.of(next), back, alike(rounds, back), matches);
        }
        for (int back = 1; back <= 2 && coming.own(back) >= 0; back++) {
            offer(Kind.STEP, Pattern.of(Habit.Kind.STEP, back, stepFrom(coming.own(back))), 0, rounds, matches);
            offer(Kind.ANSWER, Pattern.of(Habit.Kind.ANSWER, back, stepFrom(coming.other(back))), 0, rounds, matches);
        }
        Outcome last = Pattern.lastOutcome(rules, coming);
        offer(Kind.STEP, Pattern.after(last, stepFrom(coming.own(1))), 0, rounds, matches);
    }

    private Step stepFrom(int shape) {
        return Step.between(rules, shape, next.index());
    }

    /** Keeps the rounds to which the same shapes led up, so far back, as to the coming one. */
    private List<Moment> alike(List<Moment> rounds, int back) {
        long leadIn = coming.latest(back + 1, 0) >> Moment.BITS;
        return rounds.stream()
                .filter(round -> round.latest(back + 1, 0) >> Moment.BITS == leadIn)
                .toList();
    }

    /** Counts a pattern in some rounds. If that is better, it becomes the one to beat, with a lead-in of so many shapes. */
    private void offer(Kind kind, Pattern pattern, int leadIn, List<Moment> rounds, int matches) {
        long count = 0;
        long all = 0;
        for (Moment round : rounds) {
            IntPredicate expected = pattern.expects(rules, round);
            all += expected == null ? 0 : 1;
            count += expected != null && expected.test(round.own(0)) ? 1 : 0;
        }
        // A step that changes shape may lead to about half of the others.
        int ways = pattern.step() == Step.STAY ? 1 : rules.shapes().size() / 2;
        double fluke =
                new Rate(count, all, (double) all * ways / rules.shapes().size()).logP() + pattern.back() * CLEARLY;
        if (2 * count > all && count > 1 && fluke < toBeat) {
            toBeat = fluke - CLEARLY;
            List<Shape> shapes = coming.then(0, 0).before(leadIn + 1, rules);
            Optional<Step> step = Optional.of(pattern.step()).filter(any -> pattern.back() > 0);
            Optional<Outcome> after = Optional.ofNullable(pattern.after());
            best = Optional.of(new Precedent(kind, shapes, step, pattern.back(), after, count, all, matches));
        }
    }
}
