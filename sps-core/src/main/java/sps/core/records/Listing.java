package sps.core.records;

import java.util.List;

/** What the hall of fame held when it was read. Immutable. */
public final class Listing {
    private final List<Board> boards;
    private final List<String> warnings;

    Listing(List<Board> boards, List<String> warnings) {
        this.boards = List.copyOf(boards);
        this.warnings = List.copyOf(warnings);
    }

    /** {@return one for each category, in the order in which they were first played} */
    public List<Board> boards() {
        return boards;
    }

    /** {@return a sentence fit to show a player for each damaged line} */
    public List<String> warnings() {
        return warnings;
    }
}
