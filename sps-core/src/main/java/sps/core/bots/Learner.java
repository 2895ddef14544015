package sps.core.bots;

import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import sps.core.bots.simple.Draws;
import sps.core.bots.simple.Payoffs;
import sps.core.bots.simple.Prediction;
import sps.core.bots.simple.Strategy;
import sps.core.play.ChoiceSource;
import sps.core.play.History;
import sps.core.rules.Shape;

/** Makes a source of a {@link Strategy}: starts a new one for each match, and feeds it the rounds in order. */
final class Learner implements ChoiceSource, Draws.User {
    private final String name;
    private final Draws random;
    private final BiFunction<Payoffs, RandomGenerator, Strategy> newStrategy;
    private final Consumer<History> watcher;
    private @Nullable History seat;
    private @Nullable Strategy strategy;
    private long expectedRounds;

    Learner(String name, long seed, BiFunction<Payoffs, RandomGenerator, Strategy> newStrategy) {
        this(name, seed, newStrategy, past -> {});
    }

    /** The watcher sees the seat before each choice. */
    Learner(
            String name,
            long seed,
            BiFunction<Payoffs, RandomGenerator, Strategy> newStrategy,
            Consumer<History> watcher) {
        this.watcher = watcher;
        this.name = name;
        // The name parts the learners from each other.
        this.random = new Draws(seed ^ ((long) name.hashCode() << Integer.SIZE));
        this.newStrategy = newStrategy;
    }

    @Override
    public Shape choose(History past) {
        watcher.accept(past);
        long rounds = past.rounds();
        if (rounds == 0) {
            seat = past;
            strategy = newStrategy.apply(new Payoffs(past.rules()), random);
        } else if (strategy == null || !past.equals(seat)) {
            throw new IllegalStateException(name + " was asked for round " + (rounds + 1)
                    + " of a match that it is not following; give each seat of each live match its own learner");
        } else if (rounds != expectedRounds) {
            throw new IllegalStateException(name + " was asked for round " + (rounds + 1) + " but expected round "
                    + (expectedRounds + 1) + "; ask it exactly once in every round");
        } else {
            strategy.see(past.lastOwn().index(), past.lastOpponent().index());
        }
        expectedRounds = rounds + 1;
        return past.rules().shapes().get(strategy.choose());
    }

    Optional<Expectation> expectation() {
        if (strategy == null || seat == null) {
            return Optional.empty();
        }
        List<Shape> shapes = seat.rules().shapes();
        return strategy.prediction()
                .map(made -> new Expectation(shapes.get(made.shape()), Optional.of(inWords(made.reason()))));
    }

    private static String inWords(Prediction.Reason reason) {
        return switch (reason) {
            case OWN_OPENING -> "you have opened like this before";
            case OTHERS_OPENING -> "somebody else opened like this";
            case FAVOURITE -> "you play it a lot";
            case SEQUENCE -> "you often go on like this";
            case PATTERN -> "it sees a pattern in this match";
            case MOST_PEOPLE -> "most people go on like this";
        };
    }

    @Override
    public Draws draws() {
        return random;
    }

    @Override
    public String toString() {
        return name;
    }
}
