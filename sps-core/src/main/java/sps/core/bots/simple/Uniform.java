package sps.core.bots.simple;

import java.util.random.RandomGenerator;

/** Plays at random, which on a balanced table nobody can beat. */
public record Uniform(Payoffs table, RandomGenerator random) implements Strategy {
    @Override
    public int choose() {
        return random.nextInt(table.size());
    }

    @Override
    public void see(int own, int other) {}
}
