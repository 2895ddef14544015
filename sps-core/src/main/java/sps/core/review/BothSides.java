package sps.core.review;

import sps.core.play.Transcript;
import sps.core.rules.Outcome;
import sps.core.rules.Rules;
import sps.core.rules.Shape;

/**
 * The reviews of a player and of whoever they met, with what may be concluded from them.
 *
 * @param own the player's
 * @param other that of their opponents, taken together
 */
public record BothSides(Review own, Review other) {
    /** For each side, so that one evenly matched pair in twenty is told of skill. */
    private static final double BEYOND_LUCK = 0.025;

    /** What the search for habits has shown, beside the score. */
    public enum Verdict {
        /** None was found, and with so few rounds that means nothing. */
        TOO_FEW_ROUNDS,
        /** None was found. */
        NO_HABIT,
        /** There are habits, but none would pay an opponent well. */
        SLIGHT_HABIT,
        /** There is one that would. */
        PLAIN_HABIT,
        /** The other side won by more than luck, and no plain habit explains it. */
        OUTPLAYED
    }

    /** Takes rounds one at a time, oldest first, in bounded memory. */
    public static final class Builder {
        private final Review.Builder own = Review.builder();
        private final Review.Builder other = Review.builder();

        private Builder() {}

        /**
         * Starts the next match.
         *
         * @param rules its table
         */
        public void startMatch(Rules rules) {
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
            return new BothSides(own.build(), other.build());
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
        return new BothSides(other, own);
    }

    /** {@return what the search for the player's habits has shown} */
    public Verdict verdict() {
        if (own.habits().stream().anyMatch(Habit::isPlain)) {
            return Verdict.PLAIN_HABIT;
        }
        if (beyondLuck() == Outcome.LOSS) {
            return Verdict.OUTPLAYED;
        }
        if (own.hasTooFewRounds()) {
            return Verdict.TOO_FEW_ROUNDS;
        }
        return own.habits().isEmpty() ? Verdict.NO_HABIT : Verdict.SLIGHT_HABIT;
    }

    /** {@return a win or a loss where the player's lead or deficit is more than luck explains, and otherwise a draw} */
    public Outcome beyondLuck() {
        return own.finalLead() > 0 && own.luck() <= BEYOND_LUCK
                ? Outcome.WIN
                : own.badLuck() <= BEYOND_LUCK ? Outcome.LOSS : Outcome.DRAW;
    }

    /** {@return the figure behind {@link #beyondLuck()}, in an English sentence} */
    public String describeLuck() {
        return beyondLuck() == Outcome.LOSS ? own.describeBadLuck() : own.describeLuck();
    }
}
