package sps.core.play.hosted;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;
import sps.core.play.Duel;
import sps.core.play.Match;

/** Reaches into {@code play} without exporting anything. {@link Match} fills it in as it loads. */
public final class Backstage {
    private static @Nullable Access granted;

    /** What only {@code play} can do. */
    public interface Access {
        /** Returns the match that keeps a duel's score, which must only be read. */
        Match scoreOf(Duel duel);

        /** Drops a match's rounds, and keeps no more. */
        void stopRecording(Match match);
    }

    private Backstage() {}

    /** Is called once, by {@link Match}. */
    public static void grant(Access access) {
        granted = access;
    }

    /** Whoever has a match or a duel to ask about has loaded {@link Match}. */
    public static Access access() {
        return requireNonNull(granted);
    }
}
