package sps.core.internal;

import java.util.HexFormat;

/** Whatever could move a cursor, break a line or reverse the text after it, and halves of a surrogate pair. */
public final class ControlCharacters {
    private ControlCharacters() {}

    /** Says whether the text holds any. */
    public static boolean occurIn(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (isControlAt(text, i)) {
                return true;
            }
        }
        return false;
    }

    /** Writes each as a backslash, a u and four hex digits. */
    public static String spellOut(String text) {
        return replace(text, true);
    }

    /** Writes each as a question mark, for a field that must keep its length. */
    public static String mask(String text) {
        return replace(text, false);
    }

    private static String replace(String text, boolean spelled) {
        if (!occurIn(text)) {
            return text;
        }
        StringBuilder safe = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            if (!isControlAt(text, i)) {
                safe.append(text.charAt(i));
            } else if (spelled) {
                safe.append("\\u").append(HexFormat.of().withUpperCase().toHexDigits(text.charAt(i)));
            } else {
                safe.append('?');
            }
        }
        return safe.toString();
    }

    private static boolean isControlAt(String text, int index) {
        char c = text.charAt(index);
        if (Character.isSurrogate(c)) {
            int pairStart = Character.isHighSurrogate(c) ? index : index - 1;
            return pairStart < 0 || !Character.isSupplementaryCodePoint(text.codePointAt(pairStart));
        }
        return Character.isISOControl(c) || (c >= 0x2028 && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
    }
}
