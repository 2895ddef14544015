package sps.cli;

import com.google.common.util.concurrent.Uninterruptibles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParseResult;
import sps.cli.listing.OpponentsCommand;
import sps.cli.listing.RulesCommand;
import sps.cli.listing.ScoresCommand;
import sps.cli.options.ExitStatus;
import sps.cli.options.Format;
import sps.cli.options.Subcommand;
import sps.cli.options.Subcommand.When;
import sps.cli.play.PartiesCommand;
import sps.cli.play.PartyCommand;
import sps.cli.play.PlayCommand;
import sps.cli.play.ResumeCommand;
import sps.cli.players.PlayersCommand;
import sps.cli.review.ReviewCommand;
import sps.cli.terminal.Device;
import sps.cli.terminal.Failure;
import sps.cli.terminal.Terminal;
import sps.cli.tournament.TournamentCommand;
import sps.core.rules.InvalidInputException;
import sps.options.Arguments;
import sps.options.Converter;
import sps.options.HelpLayout;
import sps.options.Keywords;
import sps.options.WindowOptions;

/** Picks the command, runs it, and turns whatever goes wrong into one line and an exit status. */
final class Commands {
    private Commands() {}

    static int run(List<String> args, Terminal terminal) {
        try {
            // Without arguments there is nothing to parse, and making a parser is the slowest part of a start.
            int status = args.isEmpty() ? new PlayCommand().run(terminal) : execute(parse(args), terminal);
            terminal.out().flush();
            return status;
        } catch (InvalidInputException e) {
            terminal.warn(String.valueOf(e.getMessage()));
            return ExitStatus.WRONG_INPUT;
        } catch (Failure | IOException e) {
            terminal.warn(String.valueOf(e.getMessage()));
            return ExitStatus.FAILED;
        } catch (UncheckedIOException e) {
            String cause = String.valueOf(Objects.requireNonNull(e.getCause()).getMessage());
            // A reader that has seen enough, as head has, wants no complaint.
            if (!Device.here().isClosedPipe(cause)) {
                terminal.warn("Cannot write the output: " + cause + ".");
            }
            return ExitStatus.FAILED;
        }
    }

    /** In the order of the help. */
    private static List<HelpLayout> commands() {

        return List.of(
                new PlayCommand(),
                new PartyCommand(),
                new ResumeCommand(),
                new PartiesCommand(),
                new WindowOptions(),
                new PlayersCommand(),
                new ScoresCommand(),
                new RulesCommand(),
                new OpponentsCommand(),
                new TournamentCommand(),
                new ReviewCommand(),
                new CompletionCommand(),
                new HelpCommand());
    }

    /**
     * Picocli is slow to learn a command, so it first learns only the one that stands where a command must. The main
     * help and every mistake are left to the whole parser, so the result is always the same as that parser's.
     */
    private static ParseResult parse(List<String> args) {
        Thread headStart = new Thread(new HeadStart(), "head start");
        headStart.start();
        try {
            ParseResult parsed = Arguments.parse(parser(named(args.get(0))), args);
            if (!parsed.isUsageHelpRequested()) {
                return parsed;
            }
        } catch (InvalidInputException mistake) {
            // It is met again below, where a suggestion can name any command.
        } finally {
            // Before the engine is used: two threads that initialise the same classes could block each other.
            Uninterruptibles.joinUninterruptibly(headStart);
        }
        return Arguments.parse(parser(commands()), args);
    }

    private static List<HelpLayout> named(String word) {
        if (word.startsWith("-")) {
            return List.of();
        }
        return commands().stream()
                .filter(command ->
                        command.getClass().getAnnotation(Command.class).name().equals(word))
                .toList();
    }

    private static CommandLine parser(List<HelpLayout> commands) {
        CommandLine parser = Arguments.parser(new PlayCommand(), "sps");
        parser.getCommandSpec()
                .usageMessage()
                .description("Scissors-Paper-Stone. Without a command, sps plays in the terminal.");
        for (HelpLayout command : commands) {
            parser.addSubcommand(command);
        }
        return parser.registerConverter(
                        Format.class, new Converter<>(typed -> Keywords.parse("format", typed, Format.values())))
                .registerConverter(
                        When.class, new Converter<>(typed -> Keywords.parse("colour setting", typed, When.values())));
    }

    private static int execute(ParseResult parsed, Terminal terminal) throws IOException {
        CommandSpec chosen = (parsed.hasSubcommand() ? parsed.subcommand() : parsed).commandSpec();
        Optional<String> answer = Arguments.answer(parsed);
        if (answer.isEmpty() && chosen.userObject() instanceof HelpCommand help) {
            answer = Optional.of(help.text(parser(commands())));
        }
        if (answer.isPresent()) {
            terminal.out().print(terminal.fitted(answer.get(), terminal.out()));
            return ExitStatus.OK;
        }
        if (parsed.hasSubcommand() && !parsed.matchedArgs().isEmpty()) {
            // Options before a command were taken for play's, and would be ignored without a word.
            List<String> commandFirst = new ArrayList<>(parsed.originalArgs());
            commandFirst.remove(chosen.name());
            commandFirst.add(0, chosen.name());
            return execute(parse(commandFirst), terminal);
        }
        if (chosen.userObject() instanceof Subcommand command) {
            return command.run(terminal);
        }
        if (chosen.userObject() instanceof CompletionCommand completion) {
            terminal.out().print(completion.script(parser(commands())));
            return ExitStatus.OK;
        }
        // The launcher sends 'sps gui' to the window's jar, so it is listed here only for help and completion.
        throw new Failure("The window is a program of its own. Start it with the launcher's 'sps gui', the image's "
                + "'sps-gui', or 'java -jar sps-swing.jar'.");
    }
}
