package sps.core.internal;

import java.util.List;
import java.util.Optional;

/** Guesses which word a slip of the fingers was meant to be. */
public final class Spelling {
    private Spelling() {}

    /** Returns the known word that is nearest, if one is near. */
    public static Optional<String> nearest(String typed, List<String> known) {
        String word = Words.fold(typed);
        // One slip for every three letters, so that short words do not all resemble each other.
        int fewest = Math.max(1, word.length() / 3) + 1;
        Optional<String> nearest = Optional.empty();
        for (String candidate : known) {
            String folded = Words.fold(candidate);
            if (word.length() - folded.length() >= fewest) {
                continue;
            }
            int slips = word.length() > 1 && folded.startsWith(word) ? 0 : slips(word, folded);
            if (slips < fewest) {
                fewest = slips;
                nearest = Optional.of(candidate);
            }
        }
        return nearest;
    }

    /** Words the refusal of a word that is not one of those known, suggesting the nearest if one is near. */
    public static String unknown(String what, String typed, List<String> known) {
        String guess =
                nearest(typed, known).map(word -> " Did you mean " + word + "?").orElse("");
        return "There is no " + what + " " + Words.quoted(typed) + "." + guess + " Choose from " + Words.few(known)
                + ".";
    }

    /** Counts the letters to add, drop, change, or swap with a neighbour. */
    private static int slips(String from, String to) {
        int[][] cost = new int[from.length() + 1][to.length() + 1];
        for (int i = 0; i <= from.length(); i++) {
            for (int j = 0; j <= to.length(); j++) {
                if (i == 0 || j == 0) {
                    cost[i][j] = i + j;
                    continue;
                }
                int change = cost[i - 1][j - 1] + (from.charAt(i - 1) == to.charAt(j - 1) ? 0 : 1);
                cost[i][j] = Math.min(change, Math.min(cost[i - 1][j], cost[i][j - 1]) + 1);
                boolean hasPairs = i > 1 && j > 1;
                if (hasPairs && from.charAt(i - 1) == to.charAt(j - 2) && from.charAt(i - 2) == to.charAt(j - 1)) {
                    cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
                }
            }
        }
        return cost[from.length()][to.length()];
    }
}
