package sps.core.review;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import sps.core.rules.Outcome;

/** Tries every kind of habit on one table, and keeps those that survive Bonferroni's correction for all the tries. */
final class HabitSearch {
    /** The most random players who may be told of a habit. A little under 5%, so that a sample of them stays under. */
    private static final double LEVEL = 0.045;

    private static final List<Step> STEPS = List.of(Step.STAY, Step.UP, Step.DOWN);

    /** The shapes count as this many tries however many they are, or a large table would hide its steps. */
    private static final int SHAPE_TRIES = 3;

    /** The shapes, each step overall and after each outcome, and repeating a step. */
    private static final int TRIES = SHAPE_TRIES + 4 * STEPS.size() + 1;

    private static final Comparator<Finding> STRONGEST_FIRST = Comparator.comparingDouble(Finding::logP);

    /** A habit, worded only if it is kept. Its chance of being a fluke has been corrected for all the tries. */
    private record Finding(double logP, @Nullable Step step, boolean more, Supplier<Habit> habit) {
        boolean standsOut() {
            return logP <= Math.log(LEVEL);
        }

        boolean saysTheSameAs(Finding other) {
            return step == other.step && more == other.more;
        }
    }

    private final TableCounts counts;
    private final HabitWording wording;
    private final int tables;
    private final Optional<Finding> shape;

    private HabitSearch(TableCounts counts, int tables) {
        this.counts = counts;
        this.wording = new HabitWording(counts.rules(), tables > 1);
        this.tables = tables;
        this.shape = shape();
    }

    /** Returns the habits of all the tables, strongest first. */
    static List<Habit> in(List<TableCounts> tables) {
        return tables.stream()
                .flatMap(table -> new HabitSearch(table, tables.size()).findings().stream())
                .sorted(STRONGEST_FIRST)
                .map(finding -> finding.habit.get())
                .toList();
    }

    /** Leaves out what only echoes something stronger: whoever always stays also stays after a win. */
    private List<Finding> findings() {
        List<Finding> findings = new ArrayList<>();
        shape.ifPresent(findings::add);
        List<Finding> after = new ArrayList<>(Stream.of(Outcome.values())
                .map(this::step)
                .flatMap(Optional::stream)
                .toList());
        Optional<Finding> overall = step(null);
        overall.filter(all -> after.stream().noneMatch(one -> one.saysTheSameAs(all) && one.logP < all.logP))
                .ifPresent(all -> {
                    findings.add(all);
                    after.removeIf(all::saysTheSameAs);
                });
        findings.addAll(after);
        repeatedStep()
                .filter(repeat -> overall.filter(all -> all.more && repeat.more && all.logP <= repeat.logP)
                        .isEmpty())
                .ifPresent(findings::add);
        return findings;
    }

    private Optional<Finding> shape() {
        double tries = (double) TRIES * counts.rules().shapes().size() / SHAPE_TRIES;
        return strongest(counts.rules().shapes().stream().map(one -> {
            Rate rate = counts.played(one);
            return finding(rate, tries, null, () -> wording.shape(one, rate));
        }));
    }

    private Optional<Finding> step(@Nullable Outcome after) {
        return strongest(STEPS.stream()
                .flatMap(step -> ofSteps(
                        chance -> counts.step(after, step, chance),
                        step,
                        rate -> wording.step(after, step, rate, counts.example(after, step, rate.isAboveChance())))));
    }

    private Optional<Finding> repeatedStep() {
        return strongest(ofSteps(counts::repeatedSteps, null, wording::repeatedStep));
    }

    /** Whoever favours a shape also stays on it. Beside such a habit, a step must stand out from their own mix too. */
    private Stream<Finding> ofSteps(
            Function<TableCounts.Chance, Rate> count, @Nullable Step step, Function<Rate, Habit> habit) {
        Rate rate = count.apply(counts::chance);
        Finding found = finding(rate, TRIES, step, () -> habit.apply(rate));
        Finding byMix = shape.isEmpty() ? found : finding(count.apply(counts::chanceByMix), TRIES, step, found.habit);
        return Stream.of(found).filter(same -> byMix.saysTheSameAs(same) && byMix.standsOut());
    }

    private Finding finding(Rate rate, double tries, @Nullable Step step, Supplier<Habit> habit) {
        return new Finding(rate.logP() + Math.log(tries * tables), step, rate.isAboveChance(), habit);
    }

    /** Of rates that share one total, one being high makes the others low, so only one is worth telling. */
    private static Optional<Finding> strongest(Stream<Finding> rivals) {
        return rivals.min(STRONGEST_FIRST).filter(Finding::standsOut);
    }
}
