package sps.benchmarks.population;

import java.util.function.Supplier;

/** Starts afresh at fixed intervals. */
final class Resetter implements Bot {
    private final Supplier<Bot> fresh;
    private final int interval;
    private Bot bot;
    private int rounds;

    Resetter(Supplier<Bot> fresh, int interval) {
        this.fresh = fresh;
        this.interval = interval;
        this.bot = fresh.get();
    }

    @Override
    public int choose() {
        return bot.choose();
    }

    @Override
    public void see(int own, int other) {
        bot.see(own, other);
        if (++rounds % interval == 0) {
            bot = fresh.get();
        }
    }
}
