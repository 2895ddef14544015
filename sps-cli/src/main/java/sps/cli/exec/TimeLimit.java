package sps.cli.exec;

import com.google.common.collect.Comparators;
import java.time.Duration;
import sps.core.play.History;

/** How long a bot may take over an answer. */
public record TimeLimit(Duration perMove, Duration startUp) {
    /** Allows the usual ten seconds to start. */
    public TimeLimit(Duration perMove) {
        this(perMove, Duration.ofSeconds(10));
    }

    /** A match's first answer may have to wait for the program to start, or to load itself afresh. */
    Duration after(History past) {
        return past.rounds() == 0 ? Comparators.max(startUp, perMove) : perMove;
    }
}
