package sps.swing;

import java.util.List;
import java.util.Optional;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import sps.core.rules.InvalidInputException;
import sps.options.Arguments;
import sps.options.WindowOptions;

/**
 * The window's command line. Beyond what the terminal takes, an option may be repeated or have one dash, and anything
 * may follow its equals sign, because 1.0 allowed those here.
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
        CommandLine parser = Arguments.parser(options, "sps gui").setOverwrittenOptionsAllowed(true);
        CommandSpec command = parser.getCommandSpec();
        List<String> respelled =
                List.of(args).stream().map(word -> withTwoDashes(word, command)).toList();
        // A value can look like an option only where an equals sign ties it to its own.
        parser.setAllowOptionsAsOptionParameters(respelled.stream().anyMatch(word -> word.matches("--[a-z]+=-.*")));
        return new Flags(options, Arguments.answer(Arguments.parse(parser, respelled)));
    }

    private static String withTwoDashes(String word, CommandSpec command) {
        for (OptionSpec option : command.options()) {
            String oneDash = option.longestName().substring(1);
            if (word.equals(oneDash) || word.startsWith(oneDash + "=")) {
                return "-" + word;
            }
            if (word.startsWith(oneDash) && option.arity().min() > 0) {
                return "-" + oneDash + "=" + word.substring(oneDash.length());
            }
        }
        return word;
    }
}
