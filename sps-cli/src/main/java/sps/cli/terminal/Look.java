package sps.cli.terminal;

/** How output may be dressed. With {@code plain} there are only sentences. */
public record Look(boolean colour, boolean unicode, boolean plain, boolean animated) {
    /** Colours text, if colour is on. */
    public String paint(Ink ink, String text) {
        return text.isEmpty() ? text : start(ink) + text + stop(ink);
    }

    String start(Ink ink) {
        return colour && ink != Ink.NONE ? ink.escape() : "";
    }

    String stop(Ink ink) {
        return colour && ink != Ink.NONE ? "\033[0m" : "";
    }

    /** Picks what this terminal can show. */
    public String glyph(String fancy, String ascii) {
        return unicode ? fancy : ascii;
    }
}
