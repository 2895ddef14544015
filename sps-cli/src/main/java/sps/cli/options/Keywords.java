package sps.cli.options;

import com.google.common.base.Ascii;
import java.util.Arrays;
import sps.core.rules.InvalidInputException;

/** Enum constants as words on the command line. */
public final class Keywords {
    private Keywords() {}

    /** Returns a constant's word. */
    public static String of(Enum<?> constant) {
        return Ascii.toLowerCase(constant.name());
    }

    /** Finds the constant for a word, or refuses the word with a suggestion. */
    public static <E extends Enum<E>> E parse(String what, String typed, E[] constants) {
        for (E constant : constants) {
            if (constant.name().equalsIgnoreCase(typed.strip())) {
                return constant;
            }
        }
        throw InvalidInputException.unknown(
                what, typed, Arrays.stream(constants).map(Keywords::of).toList());
    }
}
