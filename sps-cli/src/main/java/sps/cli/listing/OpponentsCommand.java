package sps.cli.listing;

import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import sps.cli.options.ExitStatus;
import sps.cli.options.Subcommand;
import sps.cli.terminal.Dialogue;
import sps.cli.terminal.Ink;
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
        TextTable table = new TextTable(List.of(TextTable.left("Spec"), TextTable.left("How it plays")));
        for (Opponent opponent : opponents) {
            table.add(Ink.NONE, List.of(opponent.spec(), opponent.description()));
        }
        table.add(Ink.NONE, List.of("java:Bot.java", "Your own Java strategy."));
        table.add(Ink.NONE, List.of("exec:COMMAND", "Your own program, in any language."));
        table.print(terminal.out(), screen.look());
        return ExitStatus.OK;
    }
}
