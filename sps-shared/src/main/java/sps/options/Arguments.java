package sps.options;

import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.UnmatchedArgumentException;
import sps.core.host.Typed;
import sps.core.rules.InvalidInputException;

/** Reads a command line, and words its mistakes, in the same way for the terminal and the window. */
public final class Arguments {
    private Arguments() {}

    /** Makes the parser of a command that picocli's annotations describe. */
    public static CommandLine parser(Object command, String name) {
        // No option is a date or a database, and picocli is slow to load its converters for those.
        System.setProperty("picocli.converters.excludes", "java\\.(sql|time)\\..*");
        return new CommandLine(command).setCommandName(name);
    }

    /**
     * Fills in the parser's commands. Every value is trimmed, since what is pasted often brings a space of some kind.
     *
     * @throws InvalidInputException naming the mistake, and the help to read
     */
    public static ParseResult parse(CommandLine parser, List<String> args) {
        args.forEach(Arguments::requireText);
        try {
            return parser.setExpandAtFiles(false)
                    .setAllowSubcommandsAsOptionParameters(true)
                    .registerConverter(String.class, new Converter<>(Typed::trim))
                    .registerConverter(File.class, new Converter<>(Arguments::file))
                    .parseArgs(args.toArray(new String[0]));
        } catch (ParameterException e) {
            String command = e.getCommandLine().getCommandSpec().qualifiedName();
            throw new InvalidInputException(explain(e) + " See '" + command + " --help'.");
        }
    }

    /** Once it is a {@code File}, {@code out/} can no longer be told from {@code out}. */
    private static File file(String typed) {
        String name = Typed.trim(typed);
        if (name.endsWith("/") || name.endsWith(File.separator)) {
            throw new InvalidInputException("'" + name + "' names a folder, where a file is needed.");
        }
        return new File(name);
    }

    /** Java puts this character in place of bytes that it could not read. */
    private static void requireText(String argument) {
        if (argument.indexOf('\uFFFD') >= 0) {
            throw new InvalidInputException("The argument '" + argument.replace('\uFFFD', '?')
                    + "' is not text in this locale's encoding, " + System.getProperty("sun.jnu.encoding")
                    + ". Type it as UTF-8, in a locale such as LC_ALL=C.UTF-8.");
        }
    }

    /** Returns the help or the version, if either was asked for in place of running a command. */
    public static Optional<String> answer(ParseResult parsed) {
        for (CommandLine command : parsed.asCommandLineList()) {
            if (command.isUsageHelpRequested()) {
                return Optional.of(command.getUsageMessage(Ansi.OFF));
            }
            if (command.isVersionHelpRequested()) {
                String version = Arguments.class.getPackage().getImplementationVersion();
                return Optional.of("sps " + Objects.requireNonNullElse(version, "(not packaged)") + "\n");
            }
        }
        return Optional.empty();
    }

    private static @Nullable String explain(ParameterException e) {
        if (e.getCause() instanceof InvalidInputException cause) {
            return cause.getMessage();
        }
        List<String> strays = e instanceof UnmatchedArgumentException unmatched ? unmatched.getUnmatched() : List.of();
        CommandSpec command = e.getCommandLine().getCommandSpec();
        return strays.isEmpty()
                ? e.getMessage() + "."
                : stray(strays.get(0), command).getMessage();
    }

    private static InvalidInputException stray(String word, CommandSpec command) {
        if (word.startsWith("-")) {
            // A loop, for the reason that Converter gives.
            List<String> options = new ArrayList<>();
            for (OptionSpec option : command.options()) {
                options.add(option.longestName());
            }
            return InvalidInputException.unknown("option", word.split("=", 2)[0], options);
        }
        List<String> commands = List.copyOf(command.subcommands().keySet());
        return commands.isEmpty()
                ? new InvalidInputException("'" + word + "' is not expected here.")
                : InvalidInputException.unknown("command", word, commands);
    }
}
