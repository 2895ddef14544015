package sps.core.review;

import static java.util.Comparator.comparingDouble;
import static java.util.Comparator.comparingInt;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sps.core.review.Habit.Kind;
import sps.core.rules.Outcome;
import sps.core.rules.Shape;

/**
 * Tries every pattern on one table. Of those that stand out from chance, it keeps the best account of the rounds, and
 * then each that stands out from the account so far.
 */
final class HabitSearch {
    private static final List<Step> STEPS = List.of(Step.STAY, Step.UP, Step.DOWN);

    /** A pattern is an echo unless the habits before it would give such a count less often than this. */
    private static final double ECHO = 0.004;

    /** The share of the rounds that a loop must foretell before anybody is said to keep playing it. */
    private static final double KEPT_UP = 0.75;

    /** Bounds the work on a large table, where one habit has hundreds of echoes. */
    private static final int MOST_WEIGHED = 40;

    /** The gain is how much better than chance it accounts for the rounds, and the price is for being hard to grasp. */
    private record Finding(Pattern pattern, Rate rate, double gain, double price, TableCounts counts) {
        double worth() {
            return gain - price;
        }

        boolean isAnExactLoop() {
            return pattern.kind() == Kind.LOOP && rate.count() == rate.outOf();
        }
    }

    private final TableCounts counts;
    private final List<Shape> shapes;
    private final int tables;
    private final List<Finding> found = new ArrayList<>();

    private HabitSearch(TableCounts counts, int tables) {
        this.counts = counts;
        this.shapes = counts.rules.shapes();
        this.tables = tables;
    }

    /** Returns the habits of all the tables, the best account first. */
    static List<Habit> in(List<TableCounts> tables) {
        return tables.stream()
                .flatMap(table -> new HabitSearch(table, tables.size()).findings().stream())
                .sorted(comparingDouble(Finding::worth).reversed())
                .map(finding -> new Habit(finding.pattern, finding.rate, finding.counts, tables.size() > 1))
                .toList();
    }

    /** The percentages are of random players, and add up to 4.4, which leaves 0.6 for the {@link Foreteller}. */
    private void tryEverything() {
        List<Pattern> looks = Stream.of(Kind.STEP, Kind.ANSWER)
                .flatMap(kind ->
                        Stream.of(1, 2).flatMap(back -> STEPS.stream().map(step -> Pattern.of(kind, back, step))))
                .toList();
        tryAll(0.85, 0, true, shapes.stream().filter(counts::isWorthPlaying).map(Pattern::of));
        tryAll(0.9, 4, true, looks.stream().filter(look -> look.back() == 1));
        tryAll(0.6, 5, true, looks.stream().filter(look -> look.back() == 2));
        Stream<Outcome> results = Stream.of(Outcome.values());
        tryAll(0.9, 8, true, results.flatMap(last -> STEPS.stream().map(step -> Pattern.after(last, step))));
        tryAll(0.5, 9, false, looks.stream().flatMap(look -> shapes.stream().map(look::from)));
        IntStream furtherBack = IntStream.rangeClosed(3, Moment.FURTHEST_BACK);
        tryAll(0.45, 7, false, furtherBack.mapToObj(back -> Pattern.of(Kind.STEP, back, Step.STAY)));
        tryAll(0.2, 10, true, Stream.of(Pattern.of(Kind.REPEATED_STEP, 1, Step.STAY)));
    }

    /** Shares a percentage of false alarms among some patterns and all the tables, by Bonferroni's correction. */
    private void tryAll(double percent, double price, boolean alsoAvoided, Stream<Pattern> patterns) {
        List<Pattern> tried = patterns.toList();
        double level = Math.log(percent / 100 * (alsoAvoided ? 1 : 2) / tried.size() / tables);
        for (Pattern pattern : tried) {
            Rate rate = counts.rate(pattern);
            if ((alsoAvoided || rate.isAboveChance()) && rate.logP() <= level) {
                found.add(new Finding(pattern, rate, gain(rate), price, counts));
            }
        }
    }

    private List<Finding> findings() {
        tryEverything();
        List<Shape> poor = shapes.stream()
                .filter(shape -> !counts.isWorthPlaying(shape) && counts.played(shape) > 0)
                .toList();
        List<Finding> kept = new ArrayList<>();
        if (found.isEmpty() && poor.isEmpty()) {
            return kept;
        }
        Account account = new Account(counts);
        List.copyOf(found).forEach(finding -> tryLoop(finding, account));
        if (!poor.isEmpty()) {
            Pattern pattern = new Pattern(Kind.NEVER_WORTH_PLAYING, 0, Step.STAY, null, poor);
            Rate rate = counts.rate(pattern);
            kept.add(new Finding(pattern, rate, rate.gain(), 0, counts));
            poor.forEach(shape -> account.add(Pattern.of(shape)));
        }
        found.sort(comparingDouble(Finding::worth).reversed());
        List<Finding> left = found.subList(0, Math.min(found.size(), MOST_WEIGHED));
        Optional<Finding> next = left.stream().findFirst().filter(best -> poor.isEmpty() || best.isAnExactLoop());
        for (next = next.or(() -> bestBeside(account, left)); next.isPresent(); next = bestBeside(account, left)) {
            kept.add(next.get());
            account.add(next.get().pattern);
            left.remove(next.get());
        }
        return kept;
    }

    /** Drops the findings that only echo an account, and returns the one that adds most to it. */
    private static Optional<Finding> bestBeside(Account account, List<Finding> findings) {
        Map<Finding, Double> worths = new LinkedHashMap<>();
        for (Finding finding : findings) {
            Rate rest = account.rate(finding.pattern);
            if (rest.isAboveChance() == finding.rate.isAboveChance() && rest.logP() <= Math.log(ECHO)) {
                worths.put(finding, Math.min(gain(rest), finding.gain) - finding.price);
            }
        }
        findings.retainAll(worths.keySet());
        return worths.entrySet().stream().max(Map.Entry.comparingByValue()).map(Map.Entry::getKey);
    }

    /** What somebody does is plainer than what they leave undone. */
    private static double gain(Rate rate) {
        return rate.gain() / (rate.isAboveChance() ? 1 : 2);
    }

    /** Where shapes come round again, tries the commonest run of that length as a loop. */
    private void tryLoop(Finding again, Account chance) {
        int length = again.pattern.back();
        if (length < 2 || !again.pattern.equals(Pattern.of(Kind.STEP, length, Step.STAY)) || !again.rate.isMostly()) {
            return;
        }
        Map<List<Shape>, Integer> runs = new LinkedHashMap<>();
        counts.sample.stream()
                .filter(round -> round.own(length) >= 0)
                .forEach(round -> runs.merge(round.before(length, counts.rules), 1, Integer::sum));
        ToIntFunction<List<Shape>> times = run -> runs.getOrDefault(run, 0);
        // A loop goes all the way round, and is no shorter loop or single shape over again.
        runs.keySet().stream()
                .max(comparingInt(run -> turns(run).mapToInt(times).sum()))
                .filter(run -> turns(run).filter(runs::containsKey).count() == length)
                .map(run -> new Pattern(Kind.LOOP, length, Step.STAY, null, run))
                .ifPresent(loop -> {
                    Rate followed = chance.rate(loop);
                    double gain = followed.gain() * (double) counts.rounds() / (double) followed.outOf();
                    if (followed.share() >= KEPT_UP) {
                        found.add(new Finding(loop, again.rate, Math.max(gain, again.gain), length, counts));
                    }
                });
    }

    /** The same loop from each of its places, without repeats. */
    private static Stream<List<Shape>> turns(List<Shape> loop) {
        List<Shape> twice = Stream.concat(loop.stream(), loop.stream()).toList();
        return IntStream.range(0, loop.size())
                .mapToObj(at -> twice.subList(at, at + loop.size()))
                .distinct();
    }
}
