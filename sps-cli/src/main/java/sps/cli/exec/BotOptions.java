package sps.cli.exec;

import com.google.common.primitives.Doubles;
import java.time.Duration;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import sps.core.arena.Entrant;
import sps.core.arena.EntrantSpec;
import sps.core.rules.InvalidInputException;
import sps.core.rules.Rules;

/** The options for {@code java:} and {@code exec:} bots, in a tournament or against a person. */
public final class BotOptions {
    private static final double SHORTEST_TIMEOUT = 0.001;
    private static final double LONGEST_TIMEOUT = 86_400;

    @Option(
            names = "--move-timeout",
            paramLabel = "SECONDS",
            description = "How long a java: or exec: bot may think. The default is 2, and a match's first answer has at"
                    + " least 10.")
    @Nullable
    String moveTimeout;

    @Option(names = "--class-path", paramLabel = "PATH", description = "Folders and jars for java: bots, as for java.")
    String classPath = "";

    /** Says whether either option was given. */
    public boolean areGiven() {
        return moveTimeout != null || !classPath.isEmpty();
    }

    /** Checks the options, and readies a bot under them: finds its program, or compiles its source. */
    public Entrant entrant(EntrantSpec spec, Rules table, Consumer<String> warn) {
        TimeLimit limit = new TimeLimit(timeout());
        ClassPath classes = ClassPath.parse(classPath);
        Consumer<String> warnOfIt = deed -> warn.accept(spec.label() + " " + deed);
        return switch (spec.kind()) {
            case EXEC -> Entrant.seated(spec.label(), new ExecProgram(CommandWords.of(spec), limit, warnOfIt)::open);
            case JAVA -> Entrant.seated(spec.label(), JavaProgram.of(spec.target(), classes, limit)::open);
            case BUILT_IN -> spec.builtIn(table);
        };
    }

    private Duration timeout() {
        Double seconds = Doubles.tryParse(moveTimeout == null ? "2" : moveTimeout);
        if (seconds == null || !(seconds >= SHORTEST_TIMEOUT && seconds <= LONGEST_TIMEOUT)) {
            throw new InvalidInputException(
                    "--move-timeout takes a number of seconds from 0.001 to 86400, not '" + moveTimeout + "'.");
        }
        return Duration.ofMillis(Math.round(seconds * 1000));
    }
}
