package sps.core.internal;

import java.util.regex.Pattern;

/** Whatever could move a cursor, break a line or reverse the text after it, and halves of a surrogate pair. */
public final class ControlCharacters {
    private static final Pattern ANY = Pattern.compile("[\\p{Cc}\\p{Cs}\\u2028-\\u202E\\u2066-\\u2069]");

    private ControlCharacters() {}

    /** Says whether the text holds any. */
    public static boolean occurIn(String text) {
        return ANY.matcher(text).find();
    }

    /** Writes each as a backslash, a u and four hex digits. */
    public static String spellOut(String text) {
        return ANY.matcher(text).replaceAll(one -> "\\\\u%04X".formatted((int) text.charAt(one.start())));
    }

    /** Writes each as a question mark, for a field that must keep its length. */
    public static String mask(String text) {
        return ANY.matcher(text).replaceAll("?");
    }
}
