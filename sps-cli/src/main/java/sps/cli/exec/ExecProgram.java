package sps.cli.exec;

import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import sps.core.arena.Seat;
import sps.core.rules.Rules;

/** The program of an {@code exec:} spec, and what its seats on all threads have found out about it. */
public final class ExecProgram {
    private static final BotProcess.Dialect DIALECT = new BotProcess.Dialect(
            first -> first == '#',
            " (a bot must read its input, end each answer with a newline, and flush its output)");

    private final List<String> command;
    private final TimeLimit limit;
    private final Consumer<String> warn;
    private final AtomicBoolean speaksOutOfTurn = new AtomicBoolean();

    /** Takes where a warning goes, as a sentence that lacks only the bot's name at its start. */
    public ExecProgram(List<String> command, TimeLimit limit, Consumer<String> warn) {
        this.command = command;
        this.limit = limit;
        this.warn = warn;
    }

    /** Opens a seat, which starts the program when its first match does. */
    public Seat open(Rules rules) {
        return new ExecSeat(this, rules, limit);
    }

    BotProcess start() {
        return new BotProcess(command, DIALECT);
    }

    boolean speaksOutOfTurn() {
        return speaksOutOfTurn.get();
    }

    void spokeOutOfTurn() {
        if (!speaksOutOfTurn.getAndSet(true)) {
            warn.accept("printed more lines than it was asked for, so its answers may count for later rounds than it"
                    + " meant. It is now started afresh for every match. Print one line for each 'move'.");
        }
    }
}
