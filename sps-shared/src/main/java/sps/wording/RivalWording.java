package sps.wording;

import java.util.Optional;
import java.util.function.Supplier;
import sps.core.host.Sitting;

/** What a player is told about the rival. */
public final class RivalWording {
    private RivalWording() {}

    /** Tells somebody who is new to the rival that it remembers them, and then how to be forgotten. */
    public static Optional<String> notice(Sitting match, Supplier<String> howToBeForgotten) {
        if (!match.isFirstAgainstTheRival()) {
            return Optional.empty();
        }
        String unsaved = "The rival knows the matches that are kept, and remembers this one until sps ends.";
        return Optional.of(match.isSaved() ? "The rival remembers you. " + howToBeForgotten.get() : unsaved);
    }

    /** Explains the round just played; empty against any other opponent. */
    public static Optional<String> expectation(Sitting match) {
        if (!match.setup().remembersPlayers()) {
            return Optional.empty();
        }
        return Optional.of(match.expectation()
                .map(expected -> "The rival expected " + expected.shape()
                        + expected.reason().map(reason -> ": " + reason).orElse("") + ".")
                .orElse("The rival had no real clue, and guessed."));
    }

    /** Says how often the rival was right in a match; empty if it named no shape, and against any other opponent. */
    public static Optional<String> howOftenRight(Sitting match) {
        return Optional.of("The rival said what it expected in " + Phrases.count(match.expectations(), "round")
                        + ", and was right in " + match.rightExpectations() + ".")
                .filter(line -> match.expectations() > 0);
    }
}
