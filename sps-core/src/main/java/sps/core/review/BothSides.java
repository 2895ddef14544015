package sps.core.review;

import java.util.List;
import org.jspecify.annotations.Nullable;
import sps.core.play.Transcript;
import sps.core.rules.Outcome;

/** The reviews of a player and of whoever they met, with what may be concluded from them. Immutable, equal by value. */
public final class BothSides {
    /** For each side, so that one evenly matched pair in twenty is told of skill. */
    private static final double BEYOND_LUCK = 0.025;

    private final Review own;
    private final Review other;

    /** How well the player can be read, beside the score. */
    public enum Reading {
        /** Nothing was found, and with so few rounds that means nothing. */
        TOO_FEW_ROUNDS,
        /** No habit was found, and the player is not {@linkplain Review#isReadable() readable}. */
        NO_HABIT,
        /** There is a habit, with or without a name, but it would not pay an opponent well. */
        SLIGHT_HABIT,
        /** There is one that would. */
        PLAIN_HABIT,
        /** The other side won by more than luck, and no plain habit explains it. */
        OUTPLAYED
    }

    BothSides(Review own, Review other) {
        this.own = own;
        this.other = other;
    }

    /** Takes matches one at a time, oldest first, in bounded memory. A {@link PairTally} takes single rounds. */
    public static final class Builder {
        private final Review.Builder own = Review.builder();
        private final Review.Builder other = Review.builder();

        private Builder() {}

        /**
         * Adds a whole match.
         *
         * @param played its rounds
         * @return this builder
         */
        public Builder add(Transcript played) {
            own.add(played);
            other.add(played.opposite());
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

    /** {@return the player's review} */
    public Review own() {
        return own;
    }

    /** {@return that of their opponents, taken together} */
    public Review other() {
        return other;
    }

    /** {@return the same rounds as the other side saw them} */
    public BothSides opposite() {
        return new BothSides(other, own);
    }

    /** {@return what the search for the player's habits has shown} */
    public Reading verdict() {
        if (own.isPlain()) {
            return Reading.PLAIN_HABIT;
        }
        if (beyondLuck() == Outcome.LOSS) {
            return Reading.OUTPLAYED;
        }
        if (own.hasTooFewRounds()) {
            return Reading.TOO_FEW_ROUNDS;
        }
        return own.foundNothing() ? Reading.NO_HABIT : Reading.SLIGHT_HABIT;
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

    /** {@return the other side's first habit, or that none was found, in an English sentence that speaks to the player} */
    public String describeOther() {
        if (!other.habits().isEmpty()) {
            return other.habits().get(0).toAnOpponent();
        }
        return other.hasTooFewRounds()
                ? "It is too soon to tell whether the other side has a habit."
                : other.isReadable()
                        ? "The other side can be read, though no habit of theirs has a name."
                        : "The other side showed no habit.";
    }

    @Override
    public boolean equals(@Nullable Object that) {
        return that instanceof BothSides sides && own.equals(sides.own) && other.equals(sides.other);
    }

    @Override
    public int hashCode() {
        return List.of(own, other).hashCode();
    }
}
