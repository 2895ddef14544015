package sps.core.records.disk;

import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import sps.core.internal.ControlCharacters;
import sps.core.rules.Outcome;

/**
 * One row of the journal. A match that is resumed gets a further row with the same id.
 *
 * @param begun when it was first seated, in milliseconds since 1970
 * @param kept when this row's play stopped, likewise
 * @param player empty in a duel whose first person has been forgotten
 * @param versus the second person; empty against the computer, or if they have been forgotten
 * @param position how far a repeatable computer had come before this match, or empty; format 1 gave the evening's
 *     earlier matches instead
 * @param result the player's; empty if the match was left
 */
public record KeptMatch(
        String id,
        long begun,
        long kept,
        String player,
        String versus,
        Terms terms,
        String position,
        String moves,
        Optional<Outcome> result) {
    /**
     * A match's set-up.
     *
     * @param opponent the computer's spec; empty in a duel
     * @param seed empty if there was none
     */
    public record Terms(
            String game, String tableName, String digest, String length, String opponent, String seed, boolean proved) {
        /** Returns what all matches that differ only in their seed have in common. */
        public Terms unseeded() {
            return new Terms(game, tableName, digest, length, opponent, "", proved);
        }

        /** Returns the {@linkplain StoredGame#category() category} of a game on these terms. */
        List<String> board() {
            return List.of(tableName, digest, length, opponent, seed.isEmpty() ? "unseeded" : "seeded");
        }
    }

    private static final String LEFT = "left";
    private static final List<String> RESULTS = List.of("won", "drawn", "lost");
    private static final List<Outcome> OUTCOMES = List.of(Outcome.WIN, Outcome.DRAW, Outcome.LOSS);

    /** Says whether two people played. */
    public boolean isDuel() {
        return terms.opponent().isEmpty();
    }

    KeptMatch named(String first, String second) {
        return new KeptMatch(id, begun, kept, first, second, terms, position, moves, result);
    }

    List<String> fields() {
        return List.of(
                id,
                Long.toString(begun),
                Long.toString(kept),
                player,
                versus,
                terms.game(),
                terms.tableName(),
                terms.digest(),
                terms.length(),
                terms.opponent(),
                terms.seed(),
                terms.proved() ? "proved" : "unproved",
                position,
                moves,
                result.map(outcome -> RESULTS.get(OUTCOMES.indexOf(outcome))).orElse(LEFT));
    }

    /** Empty if the fields make no sense, although their checksum was right. */
    static Optional<KeptMatch> parse(List<String> field) {
        int result = RESULTS.indexOf(field.get(14));
        try {
            // It becomes a file's name, so it must be nothing but a number.
            HexFormat.fromHexDigitsToLong(field.get(7));
            return result < 0 && !field.get(14).equals(LEFT)
                    ? Optional.empty()
                    : Optional.of(new KeptMatch(
                            field.get(0),
                            Long.parseLong(field.get(1)),
                            Long.parseLong(field.get(2)),
                            ControlCharacters.mask(field.get(3)),
                            ControlCharacters.mask(field.get(4)),
                            new Terms(
                                    field.get(5),
                                    field.get(6),
                                    field.get(7),
                                    field.get(8),
                                    ControlCharacters.mask(field.get(9)),
                                    field.get(10),
                                    field.get(11).equals("proved")),
                            field.get(12),
                            field.get(13),
                            result < 0 ? Optional.empty() : Optional.of(OUTCOMES.get(result))));
        } catch (IllegalArgumentException notOurs) {
            return Optional.empty();
        }
    }
}
