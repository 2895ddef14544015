package sps.swing;

import java.util.List;
import java.util.Locale;

/** Where the letters of the Russian, Ukrainian and Greek keyboards lie. Java on X11 tells the letter, and not the key. */
final class KeyPlaces {
    private static final String LATIN = "qwertyuiopasdfghjklzxcvbnm";
    private static final List<String> LAYOUTS =
            List.of("йцукенгшщзфывапролдячсмить", "йцукенгшщзфівапролдячсмить", ";ςερτυθιοπασδφγηξκλζχψωβνμ");

    private KeyPlaces() {}

    /** Returns the Latin letter that shares a key with the one typed, or else that one. */
    static String latin(String typed) {
        String small = typed.toLowerCase(Locale.ROOT);
        return LAYOUTS.stream()
                .filter(layout -> layout.contains(small))
                .map(layout -> String.valueOf(LATIN.charAt(layout.indexOf(small))))
                .findFirst()
                .orElse(typed);
    }
}
