package sps.cli.exec;

import com.google.common.collect.Comparators;
import java.time.Duration;
import sps.core.play.History;

/** How long a bot may take over an answer. */
public record TimeLimit(Duration perMove) {
    private static final Duration START_UP = Duration.ofSeconds(10);

    /** A match's first answer may have to wait for the program to start, or to load itself afresh. */
    Duration after(History past) {
        return past.rounds() == 0 ? Comparators.max(START_UP, perMove) : perMove;
    }
}
