package sps.cli;

import com.google.common.base.Splitter;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import picocli.CommandLine;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.UnmatchedArgumentException;
import sps.cli.listing.OpponentsCommand;
import sps.cli.listing.RulesCommand;
import sps.cli.listing.ScoresCommand;
import sps.cli.options.ExitStatus;
import sps.cli.options.Format;
import sps.cli.options.Keywords;
import sps.cli.options.LookOptions;
import sps.cli.options.Subcommand;
import sps.cli.play.PlayCommand;
import sps.cli.terminal.Failure;
import sps.cli.terminal.Terminal;
import sps.cli.tournament.TournamentCommand;
import sps.core.rules.InvalidInputException;

/** Picks the command, runs it, and turns whatever goes wrong into one line and an exit status. */
final class Commands {
    private Commands() {}

    static int run(List<String> args, Terminal terminal) {
        try {
            // Building the parser takes longer than all the rest of a game's start.
            int status = args.isEmpty()
                    ? new PlayCommand(terminal).run()
                    : execute(parser(args, terminal).parseArgs(args.toArray(new String[0])), terminal);
            terminal.out().flush();
            return status;
        } catch (ParameterException e) {
            String command = e.getCommandLine().getCommandSpec().qualifiedName();
            terminal.warn(explain(e) + " See '" + command + " --help'.");
            return ExitStatus.WRONG_INPUT;
        } catch (InvalidInputException e) {
            terminal.warn(String.valueOf(e.getMessage()));
            return ExitStatus.WRONG_INPUT;
        } catch (Failure e) {
            terminal.warn(String.valueOf(e.getMessage()));
            return ExitStatus.FAILED;
        } catch (IOException e) {
            return outputFailed(e, terminal);
        } catch (UncheckedIOException e) {
            return outputFailed(Objects.requireNonNull(e.getCause()), terminal);
        }
    }

    private static CommandLine parser(List<String> args, Terminal terminal) {
        CommandLine parser = new CommandLine(new PlayCommand(terminal)).setCommandName("sps");
        // Reading the other commands' options would slow the start of a game that cannot use them.
        if ((!args.isEmpty() && !args.get(0).startsWith("-")) || args.contains("--help") || args.contains("-h")) {
            parser.getCommandSpec()
                    .usageMessage()
                    .description("Scissors-Paper-Stone. Without a command, sps plays in the terminal.");
            parser.addSubcommand(new PlayCommand(terminal));
            parser.addSubcommand(new GuiCommand());
            parser.addSubcommand(new ScoresCommand(terminal));
            parser.addSubcommand(new RulesCommand(terminal));
            parser.addSubcommand(new OpponentsCommand(terminal));
            parser.addSubcommand(new TournamentCommand(terminal));
            parser.addSubcommand(new CompletionCommand(terminal, parser));
        }
        return parser.setExpandAtFiles(false)
                .registerConverter(Format.class, typed -> Keywords.parse("format", typed, Format.values()))
                .registerConverter(
                        LookOptions.When.class,
                        typed -> Keywords.parse("colour setting", typed, LookOptions.When.values()));
    }

    private static int execute(ParseResult parsed, Terminal terminal) throws IOException {
        for (CommandLine command : parsed.asCommandLineList()) {
            if (command.isUsageHelpRequested()) {
                command.usage(new PrintWriter(terminal.out().writer()), Ansi.OFF);
                return ExitStatus.OK;
            }
            if (command.isVersionHelpRequested()) {
                String version = Commands.class.getPackage().getImplementationVersion();
                terminal.out().println("sps " + Objects.requireNonNullElse(version, "(not packaged)"));
                return ExitStatus.OK;
            }
        }
        ParseResult chosen = parsed.hasSubcommand() ? parsed.subcommand() : parsed;
        return ((Subcommand) chosen.commandSpec().userObject()).run();
    }

    private static String explain(ParameterException e) {
        if (e.getCause() instanceof InvalidInputException cause) {
            return String.valueOf(cause.getMessage());
        }
        if (e instanceof UnmatchedArgumentException unmatched
                && !unmatched.getUnmatched().isEmpty()) {
            return explainStray(
                    unmatched.getUnmatched().get(0), e.getCommandLine().getCommandSpec());
        }
        return e.getMessage() + ".";
    }

    private static String explainStray(String word, CommandSpec command) {
        if (word.startsWith("-")) {
            String name = Splitter.on('=').splitToList(word).get(0);
            List<String> options =
                    command.options().stream().map(OptionSpec::longestName).toList();
            return String.valueOf(
                    InvalidInputException.unknown("option", name, options).getMessage());
        }
        List<String> commands = new ArrayList<>(command.subcommands().keySet());
        return commands.isEmpty()
                ? "'" + word + "' is not expected here."
                : String.valueOf(
                        InvalidInputException.unknown("command", word, commands).getMessage());
    }

    private static int outputFailed(IOException e, Terminal terminal) {
        // A reader that has seen enough, as head has, wants no complaint.
        if (!"Broken pipe".equals(e.getMessage())) {
            terminal.warn("Cannot write the output: " + e.getMessage() + ".");
        }
        return ExitStatus.FAILED;
    }
}
