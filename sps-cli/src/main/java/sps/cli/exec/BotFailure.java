package sps.cli.exec;

import com.google.common.collect.ImmutableList;
import java.util.List;

/** Why an outside bot forfeits, as a clause for its author, such as "it exited with status 3". */
public final class BotFailure extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final ImmutableList<String> frames;

    BotFailure(String clause) {
        this(clause, List.of());
    }

    BotFailure(String clause, List<String> frames) {
        super(clause);
        this.frames = ImmutableList.copyOf(frames);
    }

    /** Returns the lines of a Java bot's stack trace that are its own. */
    public List<String> frames() {
        return frames;
    }
}
