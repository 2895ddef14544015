package sps.core.records;

import java.util.List;

/**
 * What the hall of fame held when it was read.
 *
 * @param boards one for each category, in the order in which they were first played
 * @param warnings a sentence fit to show a player for each damaged line
 */
public record Listing(List<Board> boards, List<String> warnings) {
    /** Copies the lists. */
    public Listing {
        boards = List.copyOf(boards);
        warnings = List.copyOf(warnings);
    }
}
