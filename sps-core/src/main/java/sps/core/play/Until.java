package sps.core.play;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import sps.core.internal.Padding;
import sps.core.rules.InvalidInputException;
import sps.core.rules.Outcome;

/** The built-in policies that have a target. */
record Until(Goal goal, long target) implements ScoringPolicy {
    enum Goal {
        POINTS,
        WINS,
        ROUNDS;

        String word() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    Until {
        if (target < 1) {
            throw new IllegalArgumentException(goal.word() + " must be 1 or more, not " + target);
        }
    }

    static Until parse(String until) {
        int colon = until.indexOf(':');
        String word = Padding.trim(colon < 0 ? until : until.substring(0, colon));
        String number = colon < 0 ? "" : Padding.trim(until.substring(colon + 1));
        if (word.equalsIgnoreCase("best-of")) {
            return bestOf(until, number);
        }
        for (Goal goal : Goal.values()) {
            if (goal.name().equalsIgnoreCase(word)) {
                try {
                    return new Until(goal, Long.parseLong(number));
                } catch (IllegalArgumentException unfit) {
                    throw new InvalidInputException("'" + until + "' needs a whole number from 1 to " + Long.MAX_VALUE
                            + " after the colon, as in " + goal.word() + ":3.");
                }
            }
        }
        String target = number.matches("[0-9]+") ? number : "N";
        List<String> known =
                List.of("points:" + target, "wins:" + target, "rounds:" + target, "best-of:" + target, "quit");
        throw InvalidInputException.unknown("match length", until, known);
    }

    private static Until bestOf(String until, String number) {
        if (!number.matches("[0-9]{0,17}[13579]")) {
            throw new InvalidInputException("'" + until + "' needs an odd number after the colon, as in best-of:3.");
        }
        return new Until(Goal.WINS, Long.parseLong(number) / 2 + 1);
    }

    @Override
    public int points(Outcome outcome) {
        return switch (requireNonNull(outcome, "outcome")) {
            case WIN -> goal == Goal.POINTS ? 2 : 1;
            case DRAW -> goal == Goal.POINTS ? 1 : 0;
            case LOSS -> 0;
        };
    }

    @Override
    public boolean isOver(History first) {
        return (goal == Goal.ROUNDS ? first.rounds() : Math.max(first.points(), first.opponentPoints())) >= target;
    }

    /** Over a fixed number of rounds, a full bar is every round won. */
    @Override
    public OptionalDouble progress(History seat) {
        return OptionalDouble.of(Math.min(1, (double) seat.points() / target));
    }

    @Override
    public OptionalLong targetPoints() {
        return goal == Goal.ROUNDS ? OptionalLong.empty() : OptionalLong.of(target);
    }

    @Override
    public OptionalLong fixedRounds() {
        return goal == Goal.ROUNDS ? OptionalLong.of(target) : OptionalLong.empty();
    }

    @Override
    public String description() {
        String plural = goal.word();
        String amount = target + " " + (target == 1 ? plural.substring(0, plural.length() - 1) : plural);
        return goal == Goal.ROUNDS ? "most wins in " + amount : "first to " + amount;
    }

    @Override
    public String toString() {
        return goal.word() + ":" + target;
    }
}
