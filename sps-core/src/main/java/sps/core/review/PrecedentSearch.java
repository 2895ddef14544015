package sps.core.review;

import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import sps.core.review.Habit.Kind;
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
        long run = IntStream.range(0, match.size())
                .takeWhile(ago -> match.get(match.size() - 1 - ago).own(0) == next.index())
                .count();
        if (run > 2) {
            offer(rate(run, run, 1), Precedent.Kind.RUN, 0, 1);
        }
    }

    /** Takes some rounds, and of how many whole matches they are: 0 if they are only the latest of one. */
    void tryAll(List<Moment> rounds, int matches) {
        if (coming.own(1) >= 0) {
            offer(ofNext(rounds), Precedent.Kind.SEQUENCE, 0, matches);
            Step step = Step.between(rules, coming.own(1), next.index());
            tryLeadIns(rounds, matches);
            for (int back = 1; back <= 2 && coming.own(back) >= 0; back++) {
                tryPattern(
                        Pattern.of(Kind.STEP, back, Step.between(rules, coming.own(back), next.index())),
                        rounds,
                        matches);
                tryPattern(
                        Pattern.of(Kind.ANSWER, back, Step.between(rules, coming.other(back), next.index())),
                        rounds,
                        matches);
            }
            tryPattern(Pattern.after(Pattern.lastOutcome(rules, coming), step), rounds, matches);
        } else {
            Rate rate = ofNext(rounds.stream().filter(round -> round.own(1) < 0).toList());
            offer(rate, Precedent.Kind.OPENING, 0, 0);
        }
    }

    private void tryPattern(Pattern pattern, List<Moment> rounds, int matches) {
        long count = 0;
        long all = 0;
        for (Moment round : rounds) {
            IntPredicate expected = pattern.expects(rules, round);
            all += expected == null ? 0 : 1;
            count += expected != null && expected.test(round.own(0)) ? 1 : 0;
        }
        // A step that changes shape may lead to about half of the others.
        Rate rate = rate(
                count, all, pattern.step() == Step.STAY ? 1 : rules.shapes().size() / 2);
        if (isBetter(rate, pattern.back() * CLEARLY)) {
            best = Optional.of(new Precedent(
                    pattern.kind() == Kind.STEP ? Precedent.Kind.STEP : Precedent.Kind.ANSWER,
                    List.of(next),
                    Optional.of(pattern.step()),
                    pattern.back(),
                    Optional.ofNullable(pattern.after()),
                    count,
                    all,
                    matches));
        }
    }

    /** Counts what followed the last few shapes, and then what followed all of them as an opening. */
    private void tryLeadIns(List<Moment> rounds, int matches) {
        List<Moment> alike = rounds;
        for (int back = 1; back <= LONGEST_LEAD_IN && coming.own(back - 1) >= 0; back++) {
            int length = back;
            alike = alike.stream()
                    .filter(round -> round.own(length) == coming.own(length))
                    .toList();
            Rate rate = ofNext(alike);
            if (coming.own(back) < 0) {
                offer(rate, Precedent.Kind.OPENING, back - 1, matches);
            } else {
                offer(rate, Precedent.Kind.SEQUENCE, back, matches);
            }
        }
    }

    private Rate ofNext(List<Moment> rounds) {
        return rate(
                rounds.stream().filter(round -> round.own(0) == next.index()).count(), rounds.size(), 1);
    }

    private Rate rate(long count, long all, int ways) {
        return new Rate(count, all, (double) all * ways / rules.shapes().size());
    }

    private void offer(Rate rate, Precedent.Kind kind, int leadIn, int matches) {
        if (isBetter(rate, 0)) {
            List<Shape> shapes = coming.then(0, 0).before(leadIn + 1, rules);
            best = Optional.of(new Precedent(
                    kind, shapes, Optional.empty(), 0, Optional.empty(), rate.count(), rate.outOf(), matches));
        }
    }

    /** A count that is better also becomes the one to beat. */
    private boolean isBetter(Rate rate, double price) {
        boolean better = rate.share() > 0.5 && rate.count() > 1 && rate.logP() + price < toBeat;
        toBeat = better ? rate.logP() + price - CLEARLY : toBeat;
        return better;
    }
}
