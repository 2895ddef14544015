package sps.core.review;

import java.util.List;
import java.util.Optional;
import sps.core.host.HostAccess;
import sps.core.host.PlayerRecord;
import sps.core.host.Sitting;
import sps.core.play.Transcript;
import sps.core.rules.Outcome;
import sps.core.rules.Rules;
import sps.core.rules.Shape;

/**
 * The reviews of a player and of whoever they met, with what may be concluded from them.
 *
 * @param table that of the latest match, from which examples are taken
 */
public record BothSides(Review own, Review other, Rules table) {
    /** A habit that is this far from chance pays an opponent well. A long record also shows far slighter ones. */
    private static final double PLAIN_LEAN = 0.1;

    /** For each side, so that one evenly matched pair in twenty is told of skill. */
    private static final double BEYOND_LUCK = 0.025;

    /** What the search for habits has shown. */
    public enum Reading {
        TOO_FEW_ROUNDS,
        NO_HABIT,
        SLIGHT_HABIT,
        PLAIN_HABIT
    }

    /** Takes rounds one at a time, oldest first, and keeps none. */
    public static final class Builder {
        private final Review.Builder own = Review.builder();
        private final Review.Builder other = Review.builder();
        private Rules latest = Rules.named("standard");

        /** Starts the next match. */
        public void startMatch(Rules rules) {
            latest = rules;
            own.startMatch(rules);
            other.startMatch(rules);
        }

        /** Adds its next round. */
        public void add(Shape player, Shape opponent) {
            own.add(player, opponent);
            other.add(opponent, player);
        }

        /** Adds a whole match. */
        public Builder add(Transcript played) {
            startMatch(played.rules());
            played.rounds().forEach(round -> add(round.player(), round.opponent()));
            return this;
        }

        /** Reviews the rounds so far. */
        public BothSides build() {
            return new BothSides(own.build(), other.build(), latest);
        }
    }

    /** Reviews one match. */
    public static BothSides ofMatch(Transcript played) {
        return new Builder().add(played).build();
    }

    /** Where this match is too short to tell, reviews all of its player's, if they have more. It reads the journal. */
    public Optional<BothSides> longerThan(Sitting match) {
        return (own.hasTooFewRounds() ? HostAccess.get().record(match) : Optional.<PlayerRecord>empty())
                .map(HostAccess.get()::review)
                .filter(all -> all.own.rounds() > own.rounds());
    }

    /** Returns the same rounds as the other side saw them. */
    public BothSides opposite() {
        return new BothSides(other, own, table);
    }

    /** Sums up the player's habits. */
    public Reading reading() {
        if (own.habits().isEmpty()) {
            return own.hasTooFewRounds() ? Reading.TOO_FEW_ROUNDS : Reading.NO_HABIT;
        }
        return own.habits().stream().anyMatch(habit -> Math.abs(lean(habit)) >= PLAIN_LEAN)
                ? Reading.PLAIN_HABIT
                : Reading.SLIGHT_HABIT;
    }

    /** Says how much more often than chance something is done; below zero if it is avoided. */
    public static double lean(Habit habit) {
        return (double) habit.count() / habit.total() - habit.chance();
    }

    /** Gives a win or a loss where the lead is more than luck explains, and otherwise a draw. */
    public Outcome beyondLuck() {
        return own.luck() <= BEYOND_LUCK ? Outcome.WIN : other.luck() <= BEYOND_LUCK ? Outcome.LOSS : Outcome.DRAW;
    }

    /** Lists shapes between which a step leads; none for a tie on a table that has none. */
    public List<Shape> example(Step step) {
        Shape first = table.find("rock").orElse(table.shapes().get(0));
        Shape second = table.counters(first).get(0);
        Shape third = table.counters(second).get(0);
        return switch (step) {
            case STAY -> List.of(first, first, first);
            case UP -> List.of(first, second, third);
            case DOWN -> List.of(third, second, first);
            case ACROSS ->
                table.shapes().stream()
                        .flatMap(one -> table.shapes().stream()
                                .filter(another -> !one.equals(another) && table.outcome(one, another) == Outcome.DRAW)
                                .map(another -> List.of(one, another)))
                        .findFirst()
                        .orElse(List.of());
        };
    }
}
