package sps.cli;

import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Parameters;
import sps.cli.options.ExitStatus;
import sps.cli.options.Subcommand;
import sps.cli.terminal.Terminal;
import sps.core.rules.InvalidInputException;

/** {@code sps help}, which is another way to write {@code --help}. */
@Command(name = "help", description = "Show the help of sps, or of one command.", footer = "  sps help tournament")
final class HelpCommand extends Subcommand {
    private final Supplier<CommandLine> sps;

    @Parameters(arity = "0..1", paramLabel = "COMMAND", description = "The command to explain.")
    @Nullable
    String command;

    HelpCommand(Supplier<CommandLine> sps) {

        this.sps = sps;
    }

    @Override
    public int run(Terminal terminal) {
        CommandLine all = sps.get();
        CommandLine wanted = command == null ? all : all.getSubcommands().get(command);
        if (wanted == null) {
            throw InvalidInputException.unknown(
                    "command",
                    String.valueOf(command),
                    List.copyOf(all.getSubcommands().keySet()));
        }
        terminal.out().print(terminal.fitted(wanted.getUsageMessage(Ansi.OFF), terminal.out()));
        return ExitStatus.OK;
    }
}
