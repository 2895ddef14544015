package sps.core.host;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import sps.core.bots.simple.Prediction;
import sps.core.records.disk.Person;
import sps.core.review.BothSides;

/** Reaches into {@code host} without exporting anything. {@link Records} supplies it as it loads. */
public abstract class HostAccess {
    private static @Nullable HostAccess granted;

    /** Is called once, by {@link Records}. */
    public static void grant(HostAccess access) {
        granted = access;
    }

    /** Whoever has something to ask about got it from some {@link Records}. */
    public static HostAccess get() {
        return requireNonNull(granted);
    }

    /** Returns somebody who will follow the renamings of a host's records. */
    public abstract Person guest(Host host, String name, String standIn);

    /** Starts a duel of any two people, in an evening of duels. */
    public abstract Sitting seat(Host host, Person first, Person second);

    /** Lists an evening's duels so far, under today's names. */
    public abstract List<Leaderboard.Meeting> duels(Host host);

    /** Says whether a player has never met the rival before, and so must be told that it remembers. */
    public abstract boolean isFirstAgainstTheRival(Sitting match);

    /** Looks up somebody who may never have played. */
    public abstract Optional<PlayerRecord> find(Roster roster, String name);

    /** Counts a person's kept matches that were left. */
    public abstract long unfinished(PlayerRecord player);

    /** Reviews all of a person's kept matches. It works on each round. */
    public abstract BothSides review(PlayerRecord player);

    /** Returns the record of a match's player, once the match is kept. It reads the journal. */
    public abstract Optional<PlayerRecord> record(Sitting match);

    /** Says what the rival expected in the round just played, and never in the coming one; empty for a guess. */
    public abstract Optional<Prediction> lastPrediction(Sitting match);
}
