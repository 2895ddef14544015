package sps.core.review;

import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import sps.core.review.Habit.Kind;
import sps.core.rules.Outcome;
import sps.core.rules.Rules;
import sps.core.rules.Shape;

/**
 * A way of choosing that a player may have: from what went before, it says which shapes come next.
 *
 * @param back how many rounds back it looks, which for a loop is its length
 * @param step how the next shape stands to the one that it looks at
 * @param after the only result after which it holds
 * @param shapes those that it is about, or a loop's; for a step or an answer, the only one from which it holds, if any;
 *     a repeated step with a shape holds only after that shape twice running
 */
record Pattern(Kind kind, int back, Step step, @Nullable Outcome after, List<Shape> shapes) {
    static Pattern of(Kind kind, int back, Step step) {
        return new Pattern(kind, back, step, null, List.of());
    }

    static Pattern of(Shape shape) {
        return new Pattern(Kind.SHAPE, 0, Step.STAY, null, List.of(shape));
    }

    static Pattern after(Outcome outcome, Step step) {
        return new Pattern(Kind.STEP, 1, step, outcome, List.of());
    }

    Pattern from(Shape shape) {
        return new Pattern(kind, back, step, after, List.of(shape));
    }

    /** The shapes to which its step leads from those that it names. */
    List<Shape> followers(Rules rules) {
        return rules.shapes().stream()
                .filter(to -> shapes.stream().anyMatch(from -> Step.between(rules, from, to) == step))
                .toList();
    }

    /** Returns what tells the shapes that it expects in a round, or null where it says nothing. */
    @Nullable
    IntPredicate expects(Rules rules, Moment round) {
        boolean mayRepeat = round.own(2) >= 0 && (shapes.isEmpty() || round.own(2) == round.own(1));
        int from = switch (kind) {
            case SHAPE, NEVER_WORTH_PLAYING -> shapes.get(0).index();
            case LOOP -> shapes.get(placeInLoop(round)).index();
            case REPEATED_STEP -> mayRepeat ? ifItHolds(rules, round, round.own(1)) : -1;
            case STEP -> ifItHolds(rules, round, round.own(back));
            case ANSWER -> ifItHolds(rules, round, round.other(back));
        };
        if (from < 0) {
            return null;
        }
        Step taken = kind == Kind.REPEATED_STEP ? Step.between(rules, round.own(2), from) : step;
        return next -> Step.between(rules, from, next) == taken;
    }

    private int ifItHolds(Rules rules, Moment round, int from) {
        boolean holds = from >= 0
                && (shapes.isEmpty() || shapes.get(0).index() == from)
                && (after == null || after == lastOutcome(rules, round));
        return holds ? from : -1;
    }

    static Outcome lastOutcome(Rules rules, Moment round) {
        return rules.outcome(rules.shapes().get(round.own(1)), rules.shapes().get(round.other(1)));
    }

    /** Finds the place in the loop that fits the last shapes best, so that a slip or a stray shape does not lose it. */
    int placeInLoop(Moment round) {
        int best = 0;
        int bestFit = 0;
        for (int place = 0; place < back; place++) {
            int fit = 0;
            for (int ago = 1; ago <= Moment.FURTHEST_BACK; ago++) {
                boolean same = shapes.get(Math.floorMod(place - ago, back)).index() == round.own(ago);
                fit += same ? 2 * Moment.FURTHEST_BACK - ago : 0;
            }
            best = fit > bestFit ? place : best;
            bestFit = Math.max(fit, bestFit);
        }
        return best;
    }
}
