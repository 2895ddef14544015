package sps.cli;

import picocli.CommandLine.Command;
import sps.options.HelpLayout;

/** {@code sps completion}. */
@Command(
        name = "completion",
        description = "Print tab completion for bash and zsh.",
        footer = "  source /dev/stdin <<<\"$(sps completion)\"    in ~/.bashrc, ~/.zshrc or a shell")
final class CompletionCommand extends HelpLayout {}
