package sps.cli.exec;

import com.google.common.base.Ascii;
import com.google.common.collect.Comparators;
import java.time.Duration;
import java.util.List;
import sps.core.arena.Seat;
import sps.core.play.ChoiceSource;
import sps.core.play.History;
import sps.core.rules.Rules;
import sps.core.rules.Shape;

/** Speaks the {@code exec:} protocol with one process. Lines are held back until a move is due, and sent together. */
public final class ExecSeat implements Seat {
    private static final Duration START_UP = Duration.ofSeconds(10);
    private static final int QUOTED_LENGTH = 60;

    private final BotProcess process;
    private final Duration moveTimeout;
    private final StringBuilder unsent = new StringBuilder();
    private Duration nextTimeout;

    /** Starts the program, or throws if it cannot. */
    public ExecSeat(List<String> command, Rules rules, Duration moveTimeout) {
        this.moveTimeout = moveTimeout;
        this.nextTimeout = Comparators.max(START_UP, moveTimeout);
        unsent.append("shapes");
        rules.shapes().forEach(shape -> unsent.append(' ').append(shape.id()));
        unsent.append('\n');
        for (Shape loser : rules.shapes()) {
            rules.counters(loser).forEach(winner -> say("beats " + winner.id() + " " + loser.id()));
        }
        this.process = BotProcess.start(command);
    }

    private void say(String line) {
        unsent.append(line).append('\n');
    }

    @Override
    public ChoiceSource start(long rounds, long seed) {
        // 31 bits fit an int in any language.
        say("new " + rounds + " " + (seed >>> 33));
        return this::move;
    }

    private Shape move(History past) {
        if (past.rounds() > 0) {
            say("saw " + past.lastOpponent().id());
        }
        say("move");
        String answer = process.ask(unsent.toString(), nextTimeout);
        unsent.setLength(0);
        nextTimeout = moveTimeout;
        return past.rules()
                .find(answer)
                .orElseThrow(() -> new BotFailure("it answered '" + Ascii.truncate(answer.strip(), QUOTED_LENGTH, "...")
                        + "', which is no shape (start a line with # to have it ignored)"));
    }

    @Override
    public void close() {
        process.close();
    }
}
