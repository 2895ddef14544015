package sps.cli.exec;

import com.google.common.base.Ascii;
import com.google.common.collect.Lists;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import sps.core.arena.Seat;
import sps.core.play.ChoiceSource;
import sps.core.play.History;
import sps.core.rules.Rules;
import sps.core.rules.Shape;

/**
 * Speaks the {@code exec:} protocol with one process at a time. Lines are held back until a move is due, and sent
 * together.
 *
 * <p>Nothing in a line says which question it answers, so a line too many shows only as one that is left over after a
 * match. Within a match lines count in order, since dropping some would make results depend on timing.
 */
final class ExecSeat implements Seat {
    private static final BotProcess.Dialect DIALECT = new BotProcess.Dialect(
            first -> first == '#',
            " (a bot must read its input, end each answer with a newline, and flush its output)");
    private static final String OUT_OF_TURN =
            "printed more lines than it was asked for, so its answers may count for later"
                    + " rounds than it meant. It is now started afresh for every match. Print one line for each 'move'.";
    private static final int QUOTED_LENGTH = 60;

    /** How long to listen after a process's first match, on top of twice its slowest answer but the first. */
    private static final Duration FIRST_PAUSE = Duration.ofMillis(200);

    /** After later matches the pause is only this fraction of the match's time, so that good bots lose little. */
    private static final int LATER_PAUSE_DIVISOR = 50;

    /** Short, as a program that never stops printing would cost it in every match. */
    private static final Duration GRACE_OUT_OF_TURN = Duration.ofMillis(20);

    private final ExecProgram program;
    private final Rules rules;
    private final StringBuilder unsent = new StringBuilder();
    private @Nullable BotProcess process;
    private long matchesServed;
    private long slowestNanos;
    private long matchNanos;
    private long answeredAt;
    private boolean answeredNonsense;

    ExecSeat(ExecProgram program, Rules rules) {
        this.program = program;
        this.rules = rules;
    }

    @Override
    public ChoiceSource start(long rounds, long seed) {
        dismissIfOutOfTurn();
        BotProcess bot = process == null ? launch() : process;
        matchesServed++;
        matchNanos = 0;
        // 31 bits fit an int in any language.
        say("new " + rounds + " " + (seed >>> 33));
        return past -> move(bot, past);
    }

    private BotProcess launch() {
        say("shapes " + String.join(" ", Lists.transform(rules.shapes(), Shape::id)));
        for (Shape loser : rules.shapes()) {
            rules.counters(loser).forEach(winner -> say("beats " + winner.id() + " " + loser.id()));
        }
        matchesServed = 0;
        process = new BotProcess(program.command(), DIALECT);
        return process;
    }

    private void say(String line) {
        unsent.append(line).append('\n');
    }

    private Shape move(BotProcess bot, History past) {
        if (past.rounds() > 0) {
            say("saw " + past.lastOpponent().id());
        }
        say("move");
        long askedAt = System.nanoTime();
        String answer = bot.ask(unsent.toString(), program.limit().after(past));
        unsent.setLength(0);
        answeredAt = System.nanoTime();
        if (past.rounds() > 0) {
            slowestNanos = Math.max(slowestNanos, answeredAt - askedAt);
            matchNanos += answeredAt - askedAt;
        }
        Optional<Shape> shape = rules.find(answer);
        answeredNonsense = shape.isEmpty();
        return shape.orElseThrow(
                () -> new BotFailure("it answered '" + Ascii.truncate(answer.strip(), QUOTED_LENGTH, "...")
                        + "', which is no shape (start a line with # to have it ignored)"));
    }

    /** A line may still be on its way however long one listens, so only a fresh process is sure to have none. */
    private void dismissIfOutOfTurn() {
        if (process == null) {
            return;
        }
        long pause = matchesServed == 1 ? FIRST_PAUSE.toNanos() + 2 * slowestNanos : matchNanos / LATER_PAUSE_DIVISOR;
        if (program.speaksOutOfTurn().get() || process.speaksUnasked(answeredAt + pause)) {
            if (!program.speaksOutOfTurn().getAndSet(true)) {
                program.warn().accept(OUT_OF_TURN);
            }
            process.close(GRACE_OUT_OF_TURN);
            process = null;
        }
    }

    @Override
    public void close() {
        // After a line that is no shape the real answer is left over, and the forfeit has said all that there is to
        // say.
        if (!answeredNonsense) {
            dismissIfOutOfTurn();
        }
        if (process != null) {
            process.close();
        }
    }
}
