package sps.cli;

import java.util.function.Supplier;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import sps.cli.options.ExitStatus;
import sps.cli.options.Subcommand;
import sps.cli.terminal.Terminal;

/** {@code sps completion}. */
@Command(
        name = "completion",
        description = "Print tab completion for bash and zsh.",
        footer = "  source /dev/stdin <<<\"$(sps completion)\"    in ~/.bashrc, ~/.zshrc or a shell")
final class CompletionCommand extends Subcommand {
    private final Supplier<CommandLine> sps;

    CompletionCommand(Supplier<CommandLine> sps) {
        this.sps = sps;
    }

    @Override
    public int run(Terminal terminal) {
        terminal.out().print(AutoComplete.bash("sps", sps.get()));
        return ExitStatus.OK;
    }
}
