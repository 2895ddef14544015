package sps.cli.exec;

import com.google.common.collect.HashMultimap;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import com.google.common.collect.SetMultimap;
import java.util.List;
import java.util.function.Consumer;
import sps.core.arena.Forfeit;

/** Tells of forfeits as they happen: the first few of each pairing, and the one that ends it. */
public final class ForfeitNotices implements Consumer<Forfeit> {
    private static final int TOLD_PER_PAIRING = 3;

    private final Consumer<String> warn;
    private final Multiset<List<String>> seen = HashMultiset.create();
    private final SetMultimap<String, List<String>> traced = HashMultimap.create();

    /** Takes where the sentences go. */
    public ForfeitNotices(Consumer<String> warn) {
        this.warn = warn;
    }

    @Override
    public void accept(Forfeit forfeit) {
        int earlier = seen.add(List.of(forfeit.player(), forfeit.opponent()), 1);
        if (earlier < TOLD_PER_PAIRING || forfeit.unplayed() > 0) {
            warn.accept(sentence(forfeit));
            List<String> frames = forfeit.cause() instanceof BotFailure failure ? failure.frames : List.of();
            // A cause's message may differ each time, though the fault is the same.
            List<String> places =
                    frames.stream().filter(frame -> frame.startsWith("at ")).toList();
            // The sentence has the first frame.
            if (frames.size() > 1 && traced.put(forfeit.player(), places)) {
                frames.forEach(frame -> warn.accept("    " + frame));
            }
        }
        if (forfeit.unplayed() > 0) {
            warn.accept("That is too many in a row, so " + forfeit.player() + " forfeits the remaining "
                    + forfeit.unplayed() + " against " + forfeit.opponent() + " unplayed.");
        }
    }

    /** Says who forfeited which match, and why. */
    public static String sentence(Forfeit forfeit) {
        Throwable cause = forfeit.cause();
        return forfeit.player() + " forfeits match " + forfeit.match() + " against " + forfeit.opponent()
                + " in round " + forfeit.round() + ": "
                + (cause instanceof BotFailure ? cause.getMessage() : "it threw " + cause) + ".";
    }
}
