package sps.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParseResult;
import sps.cli.listing.OpponentsCommand;
import sps.cli.listing.RulesCommand;
import sps.cli.listing.ScoresCommand;
import sps.cli.options.ExitStatus;
import sps.cli.options.Format;
import sps.cli.options.LookOptions;
import sps.cli.options.Subcommand;
import sps.cli.play.PlayCommand;
import sps.cli.terminal.Failure;
import sps.cli.terminal.Terminal;
import sps.cli.tournament.TournamentCommand;
import sps.core.rules.InvalidInputException;
import sps.options.Arguments;
import sps.options.Keywords;
import sps.options.WindowOptions;

/** Picks the command, runs it, and turns whatever goes wrong into one line and an exit status. */
final class Commands {
    private Commands() {}

    static int run(List<String> args, Terminal terminal) {
        try {
            // With no arguments there is nothing to parse, and building the parser takes longer than the rest of a
            // start.
            int status = args.isEmpty()
                    ? new PlayCommand(terminal).run()
                    : execute(Arguments.parse(parser(terminal), args), terminal);
            terminal.out().flush();
            return status;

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

    private static CommandLine parser(Terminal terminal) {
        CommandLine parser = Arguments.parser(new PlayCommand(terminal), "sps");
        parser.getCommandSpec()
                .usageMessage()
                .description("Scissors-Paper-Stone. Without a command, sps plays in the terminal.");
        return parser.addSubcommand(new PlayCommand(terminal))
                .addSubcommand(new WindowOptions())
                .addSubcommand(new ScoresCommand(terminal))
                .addSubcommand(new RulesCommand(terminal))
                .addSubcommand(new OpponentsCommand(terminal))
                .addSubcommand(new TournamentCommand(terminal))
                .addSubcommand(new CompletionCommand(terminal, parser))
                .registerConverter(Format.class, typed -> Keywords.parse("format", typed, Format.values()))
                .registerConverter(
                        LookOptions.When.class,
                        typed -> Keywords.parse("colour setting", typed, LookOptions.When.values()));
    }

    private static int execute(ParseResult parsed, Terminal terminal) throws IOException {
        Optional<String> answer = Arguments.answer(parsed);
        if (answer.isPresent()) {
            terminal.out().print(answer.get());
            return ExitStatus.OK;
        }
        CommandSpec chosen = (parsed.hasSubcommand() ? parsed.subcommand() : parsed).commandSpec();
        if (parsed.hasSubcommand() && !parsed.matchedArgs().isEmpty()) {
            // Options before a command are play's, and would be ignored without a word.
            throw new InvalidInputException(
                    "'" + chosen.name() + "' is not expected here. Put the command before its options.");
        }
        if (chosen.userObject() instanceof Subcommand command) {
            return command.run();
        }
        // The launcher sends 'sps gui' to the window's jar, so it is listed here only for help and completion.
        throw new Failure("The window is a program of its own. Start it with the launcher's 'sps gui', the image's "
                + "'sps-gui', or 'java -jar sps-swing.jar'.");
    }

    private static int outputFailed(IOException e, Terminal terminal) {
        // A reader that has seen enough, as head has, wants no complaint.
        if (!"Broken pipe".equals(e.getMessage())) {
            terminal.warn("Cannot write the output: " + e.getMessage() + ".");
        }
        return ExitStatus.FAILED;
    }
}
