package sps.swing;

import java.util.List;
import java.util.Optional;
import sps.core.rules.InvalidInputException;
import sps.options.Arguments;
import sps.options.WindowOptions;

/**
 * The window's command line.
 *
 * @param answer what to print in place of opening the window
 */
public record Flags(WindowOptions options, Optional<String> answer) {
    /** Reads the arguments. This and the options' own methods throw {@link InvalidInputException}. */
    public static Flags parse(String... args) {
        WindowOptions options = new WindowOptions();
        if (args.length == 0) {
            return new Flags(options, Optional.empty());
        }
        return new Flags(
                options, Arguments.answer(Arguments.parse(Arguments.parser(options, "sps gui"), List.of(args))));
    }
}
