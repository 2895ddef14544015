package sps.cli.exec;

import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import sps.core.arena.Seat;
import sps.core.rules.Rules;

/**
 * The program of an {@code exec:} spec.
 *
 * @param warn takes a sentence that lacks only the bot's name at its start
 * @param speaksOutOfTurn what its seats on all threads have found out about it
 */
public record ExecProgram(List<String> command, TimeLimit limit, Consumer<String> warn, AtomicBoolean speaksOutOfTurn) {
    /** Takes a program of which nothing is known yet. */
    public ExecProgram(List<String> command, TimeLimit limit, Consumer<String> warn) {
        this(command, limit, warn, new AtomicBoolean());
    }

    /** Opens a seat, which starts the program when its first match does. */
    public Seat open(Rules rules) {
        return new ExecSeat(this, rules);
    }
}
