package sps.cli.terminal;

import java.util.function.IntSupplier;

/** How output may be dressed. With {@code plain} there are only sentences. */
public record Look(boolean colour, boolean unicode, boolean plain, boolean animated, IntSupplier terminalColumns) {
    static final int NARROWEST = 39;

    /** Counts the columns to keep within. It is one short of the terminal's, because some wrap a full line. */
    public int columns() {
        return Math.max(NARROWEST, Math.min(Text.COLUMNS, terminalColumns.getAsInt() - 1));
    }

    /** Says whether the terminal has fewer than the usual 80 columns. */
    public boolean isNarrow() {
        return columns() < Text.COLUMNS;
    }

    /** Colours text, if colour is on. */
    public String paint(Ink ink, String text) {
        return text.isEmpty() ? text : start(ink) + text + stop(ink);
    }

    String start(Ink ink) {
        return colour && ink != Ink.NONE ? ink.escape : "";
    }

    String stop(Ink ink) {
        return colour && ink != Ink.NONE ? "\033[0m" : "";
    }

    /** Draws a bar of so many cells, of which a share is filled. */
    public String bar(Ink ink, double share, int cells) {
        int filled = (int) Math.round(share * cells);
        return paint(ink, glyph("■", "#").repeat(filled))
                + paint(Ink.FAINT, glyph("·", ".").repeat(cells - filled));
    }

    /** Picks what this terminal can show. */
    public String glyph(String fancy, String ascii) {
        return unicode ? fancy : ascii;
    }
}
