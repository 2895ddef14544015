package sps.cli.listing;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import sps.cli.options.ExitStatus;
import sps.cli.options.Subcommand;
import sps.cli.terminal.Dialogue;
import sps.cli.terminal.Terminal;
import sps.cli.terminal.TextTable;
import sps.core.game.Opponent;

/** {@code sps opponents}. */
@Command(
        name = "opponents",
        description = "List the opponents.",
        footer = {"  sps opponents", "  sps --opponent markov    play one of them"})
public final class OpponentsCommand extends Subcommand {

    @Override
    protected int run(Terminal terminal, Dialogue screen) {
        List<Opponent> opponents = new ArrayList<>(Opponent.builtIn());
        opponents.add(Opponent.parse("script:rock,paper"));
        opponents.add(Opponent.parse("mix:rock=2,paper=1"));
        Map<String, String> ways = new LinkedHashMap<>();
        opponents.forEach(opponent -> ways.put(opponent.spec(), opponent.description()));
        ways.put("java:Bot.java", "Your own Java strategy.");
        ways.put("exec:COMMAND", "Your own program, in any language.");
        new TextTable<>(List.copyOf(ways.keySet()))
                .left("Spec", spec -> spec)
                .left("How it plays", ways::get)
                .print(screen);
        return ExitStatus.OK;
    }
}
