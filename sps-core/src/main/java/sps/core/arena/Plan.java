package sps.core.arena;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import sps.core.rules.Rules;

/** What is to be played. Matches are indexed from 0, and go through all the pairs before any pair meets again. */
record Plan(List<Entrant> entrants, List<Pair> pairs, Rules rules, long rounds, long matches, long seed, int threads) {
    /** Two positions among the entrants. */
    record Pair(int first, int second) {}

    /** With no challengers everyone meets everyone else. Otherwise only they, who come first, meet the rest. */
    static List<Pair> pairs(int entrants, int challengers) {
        List<Pair> pairs = new ArrayList<>();
        for (int first = 0; first < (challengers == 0 ? entrants : challengers); first++) {
            for (int second = Math.max(first + 1, challengers); second < entrants; second++) {
                pairs.add(new Pair(first, second));
            }
        }
        return List.copyOf(pairs);
    }

    long totalMatches() {
        return matches * pairs.size();
    }

    Pair pairOf(long match) {
        return pairs.get((int) (match % pairs.size()));
    }

    /** Counts the earlier matches of the same pair. */
    long meetingOf(long match) {
        return match / pairs.size();
    }

    /** Returns all that a match's seeds depend on. */
    byte[] identityOf(long match) {
        Pair pair = pairOf(match);
        return ByteBuffer.allocate(2 * Long.BYTES + 2 * Integer.BYTES)
                .putLong(seed)
                .putInt(pair.first())
                .putInt(pair.second())
                .putLong(meetingOf(match))
                .array();
    }

    String label(int entrant) {
        return entrants.get(entrant).label();
    }
}
