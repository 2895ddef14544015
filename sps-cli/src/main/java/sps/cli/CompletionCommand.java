package sps.cli;

import com.google.common.collect.Lists;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import sps.cli.options.Format;
import sps.cli.options.Subcommand.When;
import sps.core.game.Game;
import sps.core.game.Opponent;
import sps.core.rules.Rules;
import sps.options.HelpLayout;
import sps.options.Keywords;
import sps.options.WindowOptions;

/** {@code sps completion}. */
@Command(
        name = "completion",
        description = "Print tab completion for bash and zsh.",
        footer = "  source /dev/stdin <<<\"$(sps completion)\"    in ~/.bashrc, ~/.zshrc or a shell")
final class CompletionCommand extends HelpLayout {
    /** Writes the script for a parser, which is changed on the way. */
    String script(CommandLine sps) {
        offerValues(sps.getCommandSpec());
        sps.getSubcommands().values().forEach(command -> offerValues(command.getCommandSpec()));
        return AutoComplete.bash("sps", sps);
    }

    private static void offerValues(CommandSpec command) {
        for (OptionSpec option : List.copyOf(command.options())) {
            OptionSpec.Builder offering = option.toBuilder().completionCandidates(values(option));
            command.remove(option).add(offering.build());
        }
        for (PositionalParamSpec word : List.copyOf(command.positionalParameters())) {
            PositionalParamSpec.Builder offering = word.toBuilder().completionCandidates(values(word));
            command.remove(word).add(offering.build());
        }
    }

    private static @Nullable Iterable<String> values(ArgSpec argument) {
        return switch (argument.paramLabel()) {
            case "GAME" -> Lists.transform(Game.all(), Game::id);
            case "SPEC" -> Lists.transform(Opponent.builtIn(), Opponent::spec);
            case "NAME|FILE" -> Rules.builtInNames();
            case "END" -> List.of("points:10", "wins:2", "best-of:3", "rounds:5", "quit");
            case "THEME" -> Keywords.all(WindowOptions.ThemeName.values());
            case "WHEN" -> Keywords.all(When.values());
            default -> argument.type() == Format.class ? Keywords.all(Format.values()) : null;
        };
    }
}
