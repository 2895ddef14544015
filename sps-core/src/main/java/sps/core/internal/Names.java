package sps.core.internal;

import java.nio.charset.StandardCharsets;
import java.text.Normalizer;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** When two names are one person's, and when a name is none. */
public final class Names {
    /** Formats, accents and spaces, and what else draws nothing: the Hangul fillers, and the Braille cell without dots. */
    private static final Pattern INVISIBLE = Pattern.compile("[\\p{Cf}\\p{Mn}\\p{Z}\u115F\u1160\u3164\uFFA0\u2800]*+");

    private Names() {}

    /** Returns the same text for a name in any letter case and Unicode normal form. */
    public static String key(String name) {
        String plain = Padding.trim(name);
        // Loading the normalizer's tables would slow every start, and ASCII has no other form.
        if (plain.getBytes(StandardCharsets.UTF_8).length > plain.length()) {
            plain = Normalizer.normalize(plain, Normalizer.Form.NFKD);
        }
        // Through the capitals, so that both small sigmas meet, and the sharp s meets "ss".
        String folded = plain.toLowerCase(Locale.ROOT).toUpperCase(Locale.ROOT).toLowerCase(Locale.ROOT);
        // A Turkish capital I leaves its dot behind.
        return folded.replace("i\u0307", "i");
    }

    /** Says whether a name has nothing visible in it. */
    public static boolean isInvisible(String name) {
        return INVISIBLE.matcher(name).matches();
    }

    /** Returns the first of "Player N" and those after it that is not taken, for somebody who gives no name. */
    public static String forABlank(int number, Predicate<String> taken) {
        String name = "Player " + number;
        while (taken.test(name)) {
            name = "Player " + ++number;
        }
        return name;
    }

    /** Says whether a name looks like one that was given for a blank. */
    public static boolean isForABlank(String name) {
        return name.matches("Player [0-9]+");
    }
}
