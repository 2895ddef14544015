package sps.core.arena;

import java.util.ArrayList;
import java.util.List;
import sps.core.rules.Rules;

/** What is to be played. Matches are indexed from 0, and go through all the pairs before any pair meets again. */
record Plan(List<Entrant> entrants, List<Pair> pairs, Rules rules, long rounds, long matches, long seed, int threads) {
    /** Two positions among the entrants, and this pair's own position among the pairs. */
    record Pair(int index, int first, int second) {}

    /** With no challengers everyone meets everyone else. Otherwise only they, who come first, meet the rest. */
    static List<Pair> pairs(int entrants, int challengers) {
        List<Pair> pairs = new ArrayList<>();
        for (int first = 0; first < (challengers == 0 ? entrants : challengers); first++) {
            for (int second = Math.max(first + 1, challengers); second < entrants; second++) {
                pairs.add(new Pair(pairs.size(), first, second));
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

    String label(int entrant) {
        return entrants.get(entrant).label();
    }
}
