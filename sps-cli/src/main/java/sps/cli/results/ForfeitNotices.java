package sps.cli.results;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import java.util.List;
import java.util.function.Consumer;
import sps.cli.exec.BotFailure;
import sps.core.arena.Forfeit;

/** Tells of forfeits as they happen: the first few of each pairing, and the one that ends it. */
public final class ForfeitNotices implements Consumer<Forfeit> {
    private static final int TOLD_PER_PAIRING = 3;

    private final Consumer<String> warn;
    private final Multiset<List<String>> seen = HashMultiset.create();

    /** Takes where the sentences go. */
    public ForfeitNotices(Consumer<String> warn) {
        this.warn = warn;
    }

    @Override
    public void accept(Forfeit forfeit) {
        int earlier = seen.add(List.of(forfeit.player(), forfeit.opponent()), 1);
        if (earlier < TOLD_PER_PAIRING || forfeit.unplayed() > 0) {
            warn.accept(sentence(forfeit));
        }
        if (forfeit.unplayed() > 0) {
            warn.accept("That is too many in a row, so " + forfeit.player() + " forfeits the remaining "
                    + forfeit.unplayed() + " against " + forfeit.opponent() + " unplayed.");
        }
    }

    static String sentence(Forfeit forfeit) {
        Throwable cause = forfeit.cause();
        return forfeit.player() + " forfeits match " + forfeit.match() + " against " + forfeit.opponent()
                + " in round " + forfeit.round() + ": "
                + (cause instanceof BotFailure ? cause.getMessage() : "it threw " + cause) + ".";
    }
}
