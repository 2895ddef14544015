package sps.core.play;

import java.util.OptionalDouble;
import java.util.OptionalLong;
import sps.core.internal.Padding;
import sps.core.rules.InvalidInputException;
import sps.core.rules.Outcome;

/**
 * What a round is worth, and when a match ends. The side with more points at the end wins.
 *
 * <p>The built-in policies are immutable and equal by value, and their {@code toString()} is text that {@link #parse}
 * reads.
 */
public interface ScoringPolicy {
    /**
     * Says what a round is worth. A match asks once for each outcome, when it starts.
     *
     * @param outcome how the round went for a side
     * @return the points that side gains
     */
    int points(Outcome outcome);

    /**
     * Says whether the match has ended. It is asked before the first round and after every round.
     *
     * @param first the match from the player's (or first bot's) seat
     * @return true if no more rounds are to be played
     */
    boolean isOver(History first);

    /**
     * Says how near one side is to the target, for score bars.
     *
     * @param seat the match from that side's seat
     * @return 0 to 1, or empty (the default) if there is no target
     */
    default OptionalDouble progress(History seat) {
        return OptionalDouble.empty();
    }

    /** {@return whether quitting finishes a match, rather than abandoning it; false by default} */
    default boolean endsByQuitting() {
        return false;
    }

    /** {@return the points with which a side ends the match; empty (the default) if there is no such target} */
    default OptionalLong targetPoints() {
        return OptionalLong.empty();
    }

    /** {@return how many rounds every match has; empty (the default) if that depends on the play} */
    default OptionalLong fixedRounds() {
        return OptionalLong.empty();
    }

    /**
     * {@return this policy for a match that must have a winner: one that would end level goes on until a round is won}
     * In place of a policy that ends only by quitting, the first win decides.
     */
    default ScoringPolicy withTieBreak() {
        boolean cannotEndLevel = targetPoints().isPresent() && points(Outcome.DRAW) == 0 && points(Outcome.LOSS) == 0;
        return endsByQuitting()
                ? firstToWins(1)
                : cannotEndLevel || this instanceof TieBreak ? this : new TieBreak(this);
    }

    /**
     * {@return how long a match lasts, as an English phrase such as {@code "first to 10 points"}; by default {@code
     * toString()}}
     */
    default String description() {
        return toString();
    }

    /**
     * Scores 2 for a win and 1 each for a draw, until a side reaches the target.
     *
     * @param target 1 or more; both sides can reach it at once, and a side can pass it
     * @return the policy {@code points:N}
     */
    static ScoringPolicy firstToPoints(long target) {
        return new Until(Until.Goal.POINTS, target);
    }

    /**
     * Counts wins, until a side reaches the target.
     *
     * @param target 1 or more
     * @return the policy {@code wins:N}
     */
    static ScoringPolicy firstToWins(long target) {
        return new Until(Until.Goal.WINS, target);
    }

    /**
     * Counts wins over a fixed number of rounds.
     *
     * @param count 1 or more
     * @return the policy {@code rounds:N}
     */
    static ScoringPolicy rounds(long count) {
        return new Until(Until.Goal.ROUNDS, count);
    }

    /** {@return the policy {@code quit}, which counts wins until the player quits} */
    static ScoringPolicy winsUntilQuit() {
        return UntilQuit.INSTANCE;
    }

    /**
     * Reads a policy as a person types it.
     *
     * @param until {@code points:N}, {@code wins:N}, {@code rounds:N} or {@code quit}, in any case; or {@code best-of:N}
     *     for an odd N, where {@code best-of:3} is {@code wins:2}. A {@code +} after the number adds {@linkplain #withTieBreak() the tie-break}.
     * @return the policy
     * @throws InvalidInputException for anything else
     */
    static ScoringPolicy parse(String until) {
        String typed = Padding.trim(until);
        if (typed.endsWith("+")) {
            return Until.parse(typed.substring(0, typed.length() - 1)).withTieBreak();
        }
        return typed.equalsIgnoreCase("quit") ? UntilQuit.INSTANCE : Until.parse(until);
    }
}
