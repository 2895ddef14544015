package sps.core.bots;

import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import sps.core.bots.simple.Draws;
import sps.core.bots.simple.Payoffs;
import sps.core.bots.simple.Strategy;
import sps.core.play.ChoiceSource;
import sps.core.play.History;
import sps.core.review.Precedents;
import sps.core.rules.Rules;
import sps.core.rules.Shape;

/** Makes a source of a {@link Strategy}: starts a new one for each match, and feeds it the rounds in order. */
final class Learner implements ChoiceSource, Draws.User {
    private final String name;
    private final Draws random;
    private final BiFunction<Payoffs, RandomGenerator, Strategy> newStrategy;
    private final Consumer<History> watcher;
    private final Function<Rules, Precedents> remembered;
    private @Nullable Precedents precedents;
    private @Nullable History seat;
    private @Nullable Strategy strategy;
    private long expectedRounds;

    Learner(String name, long seed, BiFunction<Payoffs, RandomGenerator, Strategy> newStrategy) {
        this(name, seed, newStrategy, past -> {}, Precedents::new);
    }

    /** The watcher sees the seat before each choice. What is remembered of earlier matches only gives reasons. */
    Learner(
            String name,
            long seed,
            BiFunction<Payoffs, RandomGenerator, Strategy> newStrategy,
            Consumer<History> watcher,
            Function<Rules, Precedents> remembered) {
        this.remembered = remembered;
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
            precedents = remembered.apply(past.rules());
        } else if (strategy == null || precedents == null || !past.equals(seat)) {
            throw new IllegalStateException(name + " was asked for round " + (rounds + 1)
                    + " of a match that it is not following; give each seat of each live match its own learner");
        } else if (rounds != expectedRounds) {
            throw new IllegalStateException(name + " was asked for round " + (rounds + 1) + " but expected round "
                    + (expectedRounds + 1) + "; ask it exactly once in every round");
        } else {
            strategy.see(past.lastOwn().index(), past.lastOpponent().index());
            precedents.add(past.lastOpponent(), past.lastOwn());
        }
        expectedRounds = rounds + 1;
        return past.rules().shapes().get(strategy.choose());
    }

    Optional<Expectation> expectation() {
        if (strategy == null || seat == null || precedents == null) {
            return Optional.empty();
        }
        List<Shape> shapes = seat.rules().shapes();
        Precedents rounds = precedents;
        return strategy.prediction()
                .map(made -> shapes.get(made.shape()))
                .map(shape -> new Expectation(shape, rounds.reasonFor(shape)));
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
