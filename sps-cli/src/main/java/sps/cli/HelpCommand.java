package sps.cli;

import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Parameters;
import sps.core.rules.InvalidInputException;
import sps.options.HelpLayout;

/** {@code sps help}, which is another way to write {@code --help}. */
@Command(name = "help", description = "Show the help of sps, or of one command.", footer = "  sps help tournament")
final class HelpCommand extends HelpLayout {
    @Parameters(arity = "0..1", paramLabel = "COMMAND", description = "The command to explain.")
    @Nullable
    String command;

    String text(CommandLine sps) {
        CommandLine wanted = command == null ? sps : sps.getSubcommands().get(command);
        if (wanted == null) {
            List<String> known = List.copyOf(sps.getSubcommands().keySet());
            throw InvalidInputException.unknown("command", String.valueOf(command), known);
        }
        return wanted.getUsageMessage(Ansi.OFF);
    }
}
