package sps.benchmarks.population;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** A kind of opponent, from which a seed draws one. */
enum Family {
    COUNTERS,
    MARKOV,
    MATCHERS,
    REACTORS,
    CASCADES,
    PICKERS,
    SECOND_GUESSERS,
    NOISY,
    RESETTING,
    CHANGING,
    SORE_LOSERS,
    TABLE_LEARNERS,
    PLAIN_TABLES,
    AMBUSHERS,
    CORRECTORS,
    LAGGARDS,
    // Tune nothing on the families below, or they stop telling whether a learner is general.
    VOTERS,
    PERCEPTRONS,
    REINFORCERS,
    BLENDS;

    boolean isLeftOut() {
        return compareTo(VOTERS) >= 0;
    }

    Bot draw(Dice dice) {
        return switch (this) {
            case COUNTERS -> new Counter(dice, 0);
            case MARKOV -> new Counter(dice, dice.between(1, 5));
            case MATCHERS -> new Matcher(dice);
            case REACTORS -> new Reactor(dice);
            case CASCADES -> new Cascade(dice);
            case PICKERS -> new Ensemble(dice, several(dice, 2, 8, Family::simple), false);
            case SECOND_GUESSERS -> secondGuesser(dice);
            case NOISY -> noisy(dice);
            case RESETTING -> resetting(dice);
            case CHANGING -> changing(dice);
            case SORE_LOSERS -> soreLoser(dice);
            case TABLE_LEARNERS -> TableLearner.any(dice);
            case PLAIN_TABLES -> TableLearner.plain(dice);
            case AMBUSHERS -> new Ambusher(dice);
            case CORRECTORS -> new Corrector(dice, several(dice, 1, 2, Family::plainPicker));
            case LAGGARDS ->
                dice.chance(0.5) ? new Laggard(dice) : new Ensemble(dice, several(dice, 4, 12, Laggard::echo), false);
            case VOTERS -> new Ensemble(dice, several(dice, 3, 10, Family::simple), true);
            case PERCEPTRONS -> new Perceptron(dice);
            case REINFORCERS -> new Reinforcer(dice);
            case BLENDS ->
                new Switcher(dice.table, several(dice, 2, 4, Family::any), (plan, rounds, net) -> dice.between(0, 11));
        };
    }

    private static Bot simple(Dice dice) {
        if (dice.chance(0.15)) {
            return dice.chance(0.5) ? Blind.biased(dice) : Blind.looping(dice);
        }
        return dice.oneOf(List.of(COUNTERS, MARKOV, MATCHERS, REACTORS)).draw(dice);
    }

    private static Bot any(Dice dice) {
        return dice.chance(0.8)
                ? simple(dice)
                : dice.oneOf(List.of(CASCADES, PICKERS)).draw(dice);
    }

    private static List<Bot> several(Dice dice, int least, int most, Function<Dice, Bot> kind) {
        return Stream.generate(() -> kind.apply(dice))
                .limit(dice.between(least, most))
                .toList();
    }

    /** Picks among ensembles that score the same history matchers in different ways. */
    private static Bot secondGuesser(Dice dice) {
        long seed = dice.seed();
        Function<Dice, Bot> picker =
                each -> new Ensemble(each, several(new Dice(dice.table, seed), 2, 6, Matcher::new), false);
        return new Ensemble(dice, several(dice, 1, 3, picker), false);
    }

    /** Picks among what each side played after the longest run, in each view. */
    private static Bot plainPicker(Dice dice) {
        Stream<Bot> matchers = Stream.of(View.OWN, View.OTHER, View.BOTH)
                .flatMap(view -> Stream.of(View.OWN, View.OTHER).map(side -> new Matcher(dice, view, side, true)));
        return new Ensemble(dice, matchers.toList(), false);
    }

    private static Bot noisy(Dice dice) {
        double noise = dice.scale(0.05, 0.7);
        return new Switcher(
                dice.table, List.of(any(dice), Blind.uniform(dice)), (plan, rounds, net) -> dice.chance(noise) ? 1 : 0);
    }

    private static Bot resetting(Dice dice) {
        long seed = dice.seed();
        return new Resetter(() -> any(new Dice(dice.table, seed)), (int) dice.scale(15, 400));
    }

    /** Moves on to its next plan by the clock. */
    private static Bot changing(Dice dice) {
        int spell = (int) dice.scale(8, 500);
        return new Switcher(
                dice.table, several(dice, 2, 6, Family::any), (plan, rounds, net) -> rounds < spell ? plan : plan + 1);
    }

    /** Moves on to its next plan when this one has lost enough. */
    private static Bot soreLoser(Dice dice) {
        int patience = (int) dice.scale(1, 40);
        return new Switcher(
                dice.table, several(dice, 2, 6, Family::any), (plan, rounds, net) -> net > -patience ? plan : plan + 1);
    }
}
