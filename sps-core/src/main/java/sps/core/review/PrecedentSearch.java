package sps.core.review;

import java.util.List;
import java.util.Locale;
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
    private Optional<String> best = Optional.empty();

    /** The logarithm of the chance of a fluke. The weakest count that is told is two in two, or three in four. */
    private double toBeat = Math.log(0.25);

    /** Takes the coming round as it is expected to be. */
    PrecedentSearch(Rules rules, Moment coming) {
        this.rules = rules;
        this.coming = coming;
        this.next = rules.shapes().get(coming.own(0));
    }

    Optional<String> best() {
        return best;
    }

    void tryRun(List<Moment> match) {
        long run = IntStream.range(0, match.size())
                .takeWhile(ago -> match.get(match.size() - 1 - ago).own(0) == next.index())
                .count();
        if (run > 2) {
            offer(rate(run, run, 1), 0, "you kept playing " + next + ", " + run + " times in a row");
        }
    }

    /** The form has a place for a count and one for its total, and says which rounds they are of. */
    void tryAll(List<Moment> rounds, String form) {
        if (coming.own(1) >= 0) {
            tryPattern(Pattern.of(next), rounds, form);
            Step step = Step.between(rules, coming.own(1), next.index());
            tryLeadIns(rounds, form);
            for (int back = 1; back <= 2 && coming.own(back) >= 0; back++) {
                tryPattern(
                        Pattern.of(Kind.STEP, back, Step.between(rules, coming.own(back), next.index())), rounds, form);
                tryPattern(
                        Pattern.of(Kind.ANSWER, back, Step.between(rules, coming.other(back), next.index())),
                        rounds,
                        form);
            }
            tryPattern(Pattern.after(Pattern.lastOutcome(rules, coming), step), rounds, form);
        } else {
            Rate rate = ofNext(rounds.stream().filter(round -> round.own(1) < 0).toList());
            offer(rate, 0, "you had opened with " + next + " " + times(rate, Precedents.LATEST));
        }
    }

    private void tryPattern(Pattern pattern, List<Moment> rounds, String form) {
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
        offer(
                rate,
                pattern.back() * CLEARLY,
                HabitWording.when(pattern) + "you had "
                        + HabitWording.deed(rules, pattern, "your")
                                .replaceFirst("^play", "played")
                                .replaceFirst("^copy", "copied")
                        + " " + times(rate, form));
    }

    /** Counts what followed the last few shapes, and then what followed all of them as an opening. */
    private void tryLeadIns(List<Moment> rounds, String form) {
        List<Moment> alike = rounds;
        for (int back = 1; back <= Moment.FURTHEST_BACK && coming.own(back - 1) >= 0; back++) {
            int length = back;
            alike = alike.stream()
                    .filter(round -> round.own(length) == coming.own(length))
                    .toList();
            Rate rate = ofNext(alike);
            String deed = " you had played " + next + " " + times(rate, form);
            if (coming.own(back) < 0) {
                // A long opening seldom comes twice by chance, so that one precedent is enough.
                String once = "the last time you opened like this, you played " + next + " next";
                offer(
                        rate,
                        Math.min(0, LONGEST_LEAD_IN - back),
                        rate.outOf() == 1 ? once : "after this opening" + deed);
            } else if (back <= LONGEST_LEAD_IN) {
                offer(rate, 0, "after " + HabitWording.inARow(coming.before(length, rules)) + deed);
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

    private void offer(Rate rate, double price, String words) {
        if (rate.share() > 0.5 && (rate.count() > 1 || price < 0) && rate.logP() + price < toBeat) {
            toBeat = rate.logP() + price - CLEARLY;
            best = Optional.of(words);
        }
    }

    private static String times(Rate rate, String form) {
        return String.format(Locale.ROOT, form, rate.count(), rate.outOf());
    }
}
