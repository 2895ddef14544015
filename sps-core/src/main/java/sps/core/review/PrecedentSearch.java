package sps.core.review;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import sps.core.review.Habit.Kind;
import sps.core.rules.Rules;
import sps.core.rules.Shape;

/** Finds the count that points best to a shape. Facts are tried plainest first, and a later one must be clearly better. */
final class PrecedentSearch {
    private static final double CLEARLY = 0.5;
    private static final int LONGEST_LEAD_IN = 3;
    private static final int SHORTEST_RUN = 3;

    /** So many shapes seldom open two matches by chance, so one precedent is enough. */
    private static final int TELLING_OPENING = 4;

    private final Rules rules;
    private final Shape next;

    /** Only whole matches, so that a count over them can be checked. */
    private final List<List<Moment>> earlier = new ArrayList<>();

    private List<Moment> match = new ArrayList<>();
    private Moment latest = Moment.START;
    private boolean whole;
    private Optional<Supplier<String>> best = Optional.empty();

    /** The logarithm of the chance of a fluke. The weakest count that is told is two in two, or three in four. */
    private double toBeat = Math.log(0.25);

    PrecedentSearch(Rules rules, Shape next) {
        this.rules = rules;
        this.next = next;
    }

    void startMatchIf(boolean starts) {
        if (starts) {
            if (whole) {
                earlier.add(match);
            }
            match = new ArrayList<>();
            latest = Moment.START;
            whole = true;
        }
    }

    void add(int own, int other) {
        latest = latest.then(own, other);
        match.add(latest);
    }

    Optional<String> best() {
        long run = IntStream.range(0, match.size())
                .takeWhile(ago -> match.get(match.size() - 1 - ago).own(0) == next.index())
                .count();
        if (run >= SHORTEST_RUN) {
            offer(ofNext(run, run).logP(), () -> "you kept playing " + next + ", " + run + " times in a row");
        }
        if (!match.isEmpty()) {
            tryAll(match, "");
        }
        if (!match.isEmpty() && !earlier.isEmpty()) {
            List<Moment> all = new ArrayList<>();
            earlier.forEach(all::addAll);
            all.addAll(match);
            tryAll(all, overMatches());
        }
        tryOpening();
        return best.map(Supplier::get);
    }

    private String overMatches() {
        return ", over " + (earlier.size() + 1) + " matches";
    }

    private void tryAll(List<Moment> rounds, String scope) {
        Moment coming = latest.then(next.index(), 0);
        tryPattern(Pattern.of(next), rounds, scope);
        for (int back = 1; back <= Math.min(2, match.size()); back++) {
            Step step = Step.between(rules, coming.own(back), next.index());
            tryPattern(Pattern.of(Kind.STEP, back, step), rounds, scope);
            tryPattern(
                    Pattern.of(Kind.ANSWER, back, Step.between(rules, coming.other(back), next.index())),
                    rounds,
                    scope);
            if (back == 1) {
                tryLeadIns(coming, rounds, scope);
                tryPattern(Pattern.after(Pattern.lastOutcome(rules, coming), step), rounds, scope);
            }
        }
    }

    private void tryPattern(Pattern pattern, List<Moment> rounds, String scope) {
        long count = 0;
        long all = 0;
        for (Moment round : rounds) {
            IntPredicate expected = pattern.expects(rules, round);
            all += expected == null ? 0 : 1;
            count += expected != null && expected.test(round.own(0)) ? 1 : 0;
        }
        // A step that changes shape may lead to about half of the others.
        int ways = pattern.step() == Step.STAY ? 1 : rules.shapes().size() / 2;
        Rate rate = new Rate(count, all, (double) all * ways / rules.shapes().size());
        offer(
                rate,
                scope,
                () -> HabitWording.when(pattern) + "you had "
                        + HabitWording.deed(rules, pattern, "your")
                                .replaceFirst("^play", "played")
                                .replaceFirst("^copy", "copied"));
    }

    private void tryLeadIns(Moment coming, List<Moment> rounds, String scope) {
        List<Moment> alike = rounds;
        for (int back = 1; back <= Math.min(LONGEST_LEAD_IN, match.size()); back++) {
            int length = back;
            alike = alike.stream()
                    .filter(round -> round.own(length) == coming.own(length))
                    .toList();
            offer(
                    ofNext(alike),
                    scope,
                    () -> "after "
                            + HabitWording.inARow(IntStream.range(0, length)
                                    .mapToObj(place -> rules.shapes().get(coming.own(length - place)))
                                    .toList())
                            + " you had played " + next);
        }
    }

    private void tryOpening() {
        int length = match.size();
        Rate rate = ofNext(earlier.stream()
                .filter(other -> other.size() > length
                        && IntStream.range(0, length)
                                .allMatch(at ->
                                        other.get(at).own(0) == match.get(at).own(0)))
                .map(other -> other.get(length))
                .toList());
        if (length == 0 && rate.count() > 1 && rate.share() > 0.5) {
            offer(rate.logP(), () -> "you had opened with " + next + " " + ofTheLast(rate));
        } else if (length >= TELLING_OPENING && rate.share() > 0.5) {
            offer(
                    rate.logP() - TELLING_OPENING,
                    () -> "after this opening you had played " + next + " "
                            + (rate.outOf() == 1 ? "once before" : times(rate, overMatches())));
        }
    }

    private Rate ofNext(List<Moment> rounds) {
        return ofNext(
                rounds.stream().filter(round -> round.own(0) == next.index()).count(), rounds.size());
    }

    private Rate ofNext(long count, long all) {
        return new Rate(count, all, (double) all / rules.shapes().size());
    }

    private void offer(Rate rate, String scope, Supplier<String> deed) {
        if (rate.count() > 1 && rate.share() > 0.5) {
            offer(rate.logP(), () -> deed.get() + " " + times(rate, scope));
        }
    }

    private void offer(double logP, Supplier<String> words) {
        if (logP < toBeat) {
            toBeat = logP - CLEARLY;
            best = Optional.of(words);
        }
    }

    private String times(Rate rate, String scope) {
        return whole ? rate.count() + " times in " + rate.outOf() + scope : ofTheLast(rate);
    }

    private static String ofTheLast(Rate rate) {
        return rate.count() + " of the last " + rate.outOf() + " times";
    }
}
