package sps.core.internal;

import java.util.function.IntFunction;

/** Whatever could move a cursor, break a line or reverse the text after it, and halves of a surrogate pair. */
public final class ControlCharacters {
    private ControlCharacters() {}

    /** Says whether the text holds any. A pattern would delay the first prompt. */
    public static boolean occurIn(String text) {
        for (int c : Words.codePoints(text)) {
            if (isOne(c)) {
                return true;
            }
        }
        return false;
    }

    /** Writes each as a backslash, a u and four hex digits. */
    public static String spellOut(String text) {
        return occurIn(text) ? replace(text, "\\u%04X"::formatted) : text;
    }

    /** Writes each as a question mark, for a field that must keep its length. */
    public static String mask(String text) {
        return occurIn(text) ? replace(text, one -> "?") : text;
    }

    private static String replace(String text, IntFunction<String> replacement) {
        StringBuilder safe = new StringBuilder();
        text.codePoints().forEach(c -> safe.append(isOne(c) ? replacement.apply(c) : Character.toString(c)));
        return safe.toString();
    }

    private static boolean isOne(int c) {
        boolean isHalf = c >= Character.MIN_SURROGATE && c <= Character.MAX_SURROGATE;
        return isHalf || Character.isISOControl(c) || (c >= 0x2028 && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
    }
}
