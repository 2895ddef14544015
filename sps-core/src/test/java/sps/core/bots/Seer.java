package sps.core.bots;

import sps.core.bots.champion.Champion;
import sps.core.bots.simple.Payoffs;
import sps.core.bots.simple.Strategy;
import sps.core.play.ChoiceSource;

/** Runs a twin of its opponent on the true history, and beats whatever the twin would play. */
record Seer(Payoffs table, Strategy twin) implements Strategy {
    /** Foresees every move of the champion with this seed. */
    static ChoiceSource ofChampion(long seed) {
        return new Learner("champion", seed, (table, random) -> new Seer(table, Bots.newChampion(table, random)));
    }

    /** Foresees what any champion would like to play, close calls aside. */
    static ChoiceSource ofBoldHalf(long seed) {
        return new Learner("seer", seed, (table, random) -> new Seer(table, new Champion(table, random)));
    }

    @Override
    public int choose() {
        return table.counters(twin.choose())[0];
    }

    @Override
    public void see(int own, int other) {
        twin.see(other, own);
    }
}
