package sps.core.review;

import java.util.List;
import sps.core.play.Transcript;
import sps.core.rules.Outcome;
import sps.core.rules.Rules;
import sps.core.rules.Shape;

/**
 * The reviews of a player and of whoever they met, with what may be concluded from them.
 *
 * @param own the player's
 * @param other that of their opponents, taken together
 * @param table that of the latest match, from which examples are taken
 */
public record BothSides(Review own, Review other, Rules table) {
    /** A habit that is this far from chance pays an opponent well. A long record also shows far slighter ones. */
    private static final double PLAIN_LEAN = 0.1;

    /** For each side, so that one evenly matched pair in twenty is told of skill. */
    private static final double BEYOND_LUCK = 0.025;

    /** What the search for habits has shown. */
    public enum Verdict {
        /** None was found, and with so few rounds that means nothing. */
        TOO_FEW_ROUNDS,
        /** None was found. */
        NO_HABIT,
        /** There are habits, but none would pay an opponent well. */
        SLIGHT_HABIT,
        /** There is one that would. */
        PLAIN_HABIT
    }

    /** Takes rounds one at a time, oldest first, and keeps none. */
    public static final class Builder {
        private final Review.Builder own = Review.builder();
        private final Review.Builder other = Review.builder();
        private Rules latest = Rules.named("standard");

        private Builder() {}

        /**
         * Starts the next match.
         *
         * @param rules its table
         */
        public void startMatch(Rules rules) {
            latest = rules;
            own.startMatch(rules);
            other.startMatch(rules);
        }

        /**
         * Adds the match's next round.
         *
         * @param player the player's shape
         * @param opponent the other side's
         */
        public void add(Shape player, Shape opponent) {
            own.add(player, opponent);
            other.add(opponent, player);
        }

        /**
         * Adds a whole match.
         *
         * @param played its rounds
         * @return this builder
         */
        public Builder add(Transcript played) {
            startMatch(played.rules());
            played.rounds().forEach(round -> add(round.player(), round.opponent()));
            return this;
        }

        /** {@return the reviews of the rounds so far} */
        public BothSides build() {
            return new BothSides(own.build(), other.build(), latest);
        }
    }

    /** {@return a builder with no matches} */
    public static Builder builder() {
        return new Builder();
    }

    /**
     * {@return the reviews of one match}
     *
     * @param played its rounds
     */
    public static BothSides of(Transcript played) {
        return new Builder().add(played).build();
    }

    /** {@return the same rounds as the other side saw them} */
    public BothSides opposite() {
        return new BothSides(other, own, table);
    }

    /** {@return what the search for the player's habits has shown} */
    public Verdict verdict() {
        if (own.habits().isEmpty()) {
            return own.hasTooFewRounds() ? Verdict.TOO_FEW_ROUNDS : Verdict.NO_HABIT;
        }
        return own.habits().stream().anyMatch(habit -> Math.abs(habit.lean()) >= PLAIN_LEAN)
                ? Verdict.PLAIN_HABIT
                : Verdict.SLIGHT_HABIT;
    }

    /** {@return a win or a loss where the player's lead or deficit is more than luck explains, and otherwise a draw} */
    public Outcome beyondLuck() {
        return own.luck() <= BEYOND_LUCK ? Outcome.WIN : other.luck() <= BEYOND_LUCK ? Outcome.LOSS : Outcome.DRAW;
    }

    /**
     * {@return shapes that a step leads through, as an example; none for a tie on a table that has none}
     *
     * @param step the step
     */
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
