package sps.core.internal;

/** The space round what people type or paste. */
public final class Padding {
    /** A next-line mark, a byte order mark, a zero-width space and a word joiner. */
    private static final String UNSEEN = "\u0085\uFEFF\u200B\u2060";

    private Padding() {}

    /** Also drops no-break spaces and the marks that editors leave, which {@link String#strip()} keeps. */
    public static String trim(String text) {
        int start = 0;
        int end = text.length();
        while (start < end && isPadding(text.charAt(start))) {
            start++;
        }
        while (start < end && isPadding(text.charAt(end - 1))) {
            end--;
        }
        return text.substring(start, end);
    }

    private static boolean isPadding(char c) {
        // A long log asks this of every cell.
        boolean isPlain = c > ' ' && c <= '~';
        return !isPlain && (Character.isWhitespace(c) || Character.isSpaceChar(c) || UNSEEN.indexOf(c) >= 0);
    }
}
