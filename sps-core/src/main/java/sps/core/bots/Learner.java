package sps.core.bots;

import java.util.Optional;
import java.util.function.BiFunction;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import sps.core.bots.rival.Memory;
import sps.core.bots.simple.Draws;
import sps.core.bots.simple.Payoffs;
import sps.core.bots.simple.Strategy;
import sps.core.internal.Overruled;
import sps.core.play.ChoiceSource;
import sps.core.play.History;
import sps.core.review.Precedent;
import sps.core.review.Precedents;
import sps.core.rules.Outcome;
import sps.core.rules.Rules;
import sps.core.rules.Shape;

/** Makes a source of a {@link Strategy}: starts a new one for each match, and feeds it the rounds in order. */
final class Learner implements ChoiceSource, Draws.User, Overruled {
    private final String name;
    private final Draws random;
    private final BiFunction<Payoffs, RandomGenerator, Strategy> newStrategy;
    private final @Nullable Memory memory;
    private @Nullable Precedents precedents;
    private @Nullable History seat;
    private @Nullable Strategy strategy;
    private long expectedRounds;
    private int shown;

    Learner(String name, long seed, BiFunction<Payoffs, RandomGenerator, Strategy> newStrategy) {
        this(name, seed, newStrategy, null);
    }

    /** The memory sees the seat before each choice, and is otherwise asked only for reasons. */
    Learner(
            String name,
            long seed,
            BiFunction<Payoffs, RandomGenerator, Strategy> newStrategy,
            @Nullable Memory memory) {
        this.memory = memory;
        this.name = name;
        // The name parts the learners from each other.
        this.random = new Draws(seed ^ ((long) name.hashCode() << Integer.SIZE));
        this.newStrategy = newStrategy;
    }

    @Override
    public Shape choose(History past) {
        if (memory != null) {
            memory.watch(past);
        }
        long rounds = past.rounds();
        if (rounds == 0) {
            seat = past;
            strategy = newStrategy.apply(new Payoffs(past.rules()), random);
            precedents = memory == null ? new Precedents(past.rules()) : memory.precedents(past.rules());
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
        shown = strategy.choose();
        return past.rules().shapes().get(shown);
    }

    @Override
    public void overrule(int shape) {
        shown = shape;
    }

    Optional<Expectation> expectation() {
        if (strategy == null || seat == null || precedents == null) {
            return Optional.empty();
        }
        Rules rules = seat.rules();
        Precedents rounds = precedents;
        return strategy.prediction()
                .map(made -> rules.shapes().get(made.shape()))
                .filter(shape -> rules.outcome(rules.shapes().get(shown), shape) == Outcome.WIN)
                .map(shape -> {
                    Optional<Precedent> counted = rounds.reasonFor(shape);
                    return new Expectation(shape, memory == null ? counted : memory.reasonFor(shape, counted));
                });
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
