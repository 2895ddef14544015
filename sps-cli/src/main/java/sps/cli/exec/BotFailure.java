package sps.cli.exec;

import java.util.List;

/** Why an outside bot forfeits, as a clause for its author, such as "it exited with status 3". */
public final class BotFailure extends RuntimeException {
    /** The lines of a Java bot's stack trace that are its own. */
    final List<String> frames;

    BotFailure(String clause, String... frames) {
        super(clause);
        this.frames = List.of(frames);
    }
}
