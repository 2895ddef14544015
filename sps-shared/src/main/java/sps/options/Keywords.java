package sps.options;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import sps.core.host.Typed;
import sps.core.rules.InvalidInputException;

/** Enum constants as words on the command line. */
public final class Keywords {
    private Keywords() {}

    /** Returns a constant's word. */
    public static String of(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    /** Returns the words of some constants. */
    public static List<String> all(Enum<?>[] constants) {
        return Arrays.stream(constants).map(Keywords::of).toList();
    }

    /** Finds the constant for a word, or refuses the word with a suggestion. */
    public static <E extends Enum<E>> E parse(String what, String typed, E[] constants) {
        for (E constant : constants) {
            if (constant.name().equalsIgnoreCase(Typed.trim(typed))) {
                return constant;
            }
        }
        throw InvalidInputException.unknown(what, typed, all(constants));
    }
}
