package sps.core.bots.rival;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import sps.core.review.Precedent;
import sps.core.rules.Shape;

/**
 * The chance, by Bayes' rule, that the person is playing each remembered opening again rather than playing afresh.
 * After its first shape an opening is followed by its steps, so it is still known when it is shifted to other shapes.
 */
final class Replays {
    /**
     * The odds on a replay as a match starts, for the latest opening of each kind; the nth latest gets an nth. They are
     * low because few people replay, and each round that fits about trebles them.
     */
    private static final double OWN_WIN = 0.02;

    private static final double OWN_REST = 0.002;
    private static final double OTHERS_WIN = 0.025;
    private static final double OTHERS_REST = 0.001;

    /** How often a replay starts from another shape, and how often it strays later. */
    private static final double SHIFT = 0.4;

    private static final double SLIP = 0.05;

    /** The say, in the first round, of how people have begun their matches. */
    private static final double FIRST_SHAPES_SAY = 0.5;

    /** Keeps playing afresh within reach, so that a replay which is given up is not followed for long. */
    private static final double LEAST_AFRESH = 0.01;

    /** From this chance, a remembered opening is given as the reason before any count; from a third of it, if there is none. */
    private static final double OWN_TOLD = 0.03;

    private static final double OTHERS_TOLD = 0.3;

    private final int shapes;
    private final int theirs;
    private final List<Opening> openings = new ArrayList<>();
    private final double[] chances;
    private final int[] stepsThatFit;
    private double afresh = 1;
    private int round;
    private int lastShape;

    Replays(int shapes, List<Opening> theirs, List<Opening> others) {
        this.shapes = shapes;
        this.theirs = theirs.size();
        chances = new double[theirs.size() + others.size()];
        stepsThatFit = new int[chances.length];
        suspect(theirs, OWN_WIN, OWN_REST);
        suspect(others, OTHERS_WIN, OTHERS_REST);
        normalise();
    }

    private void suspect(List<Opening> oldestFirst, double oddsOnWin, double oddsOnRest) {
        int wins = 0;
        int rest = 0;
        for (int i = oldestFirst.size() - 1; i >= 0; i--) {
            Opening opening = oldestFirst.get(i);
            chances[openings.size()] = opening.won() ? oddsOnWin / ++wins : oddsOnRest / ++rest;
            openings.add(opening);
        }
    }

    /** The chance that no opening is being followed. */
    double afresh() {
        return afresh;
    }

    /** Returns, for each shape, the chance that a replay of their own or of another's opening leads to it. */
    double[] foretold(boolean own) {
        double[] foretold = new double[shapes];
        // Even afresh, people lean to the first shapes that they have shown. Each shape starts with half a match.
        double firstShape = round == 0 ? afresh * FIRST_SHAPES_SAY / (shapes + chances.length) : 0;
        Arrays.fill(foretold, firstShape / 2);
        for (int each = own ? 0 : theirs; each < (own ? theirs : chances.length); each++) {
            if (chances[each] > 0) {
                foretold[next(openings.get(each))] += chances[each] * (1 - straying()) + firstShape;
            }
        }
        return foretold;
    }

    /** Says whether an opening of their own that is likely enough to be told leads to a shape. */
    boolean suspects(int shape) {
        return IntStream.range(0, theirs)
                .anyMatch(each -> chances[each] >= OWN_TOLD && next(openings.get(each)) == shape);
    }

    /** Returns the likeliest opening that leads to a shape, if it is likely enough to be told. */
    Optional<Precedent> leadingTo(Shape next, boolean besideACount) {
        return IntStream.range(0, chances.length)
                .filter(each -> chances[each] >= (each < theirs ? OWN_TOLD : OTHERS_TOLD) / (besideACount ? 1 : 3))
                .filter(each -> next(openings.get(each)) == next.index())
                // "Much like this" must mean that three steps in four fit.
                .filter(each -> 4 * stepsThatFit[each] >= 3 * (round - 1))
                .boxed()
                .max(Comparator.comparingDouble(each -> chances[each]))
                .map(each -> replay(each, next));
    }

    private Precedent replay(int each, Shape next) {
        Precedent.Kind kind = each < theirs ? Precedent.Kind.OWN_REPLAY : Precedent.Kind.OTHERS_REPLAY;
        int steps = Math.max(0, round - 1);
        return new Precedent(kind, List.of(next), Optional.empty(), 0, Optional.empty(), stepsThatFit[each], steps, 1);
    }

    /** Takes the person's shape, and the chance that it had if they are playing afresh. */
    void see(int person, double chanceAfresh) {
        afresh *= chanceAfresh;
        for (int each = 0; each < chances.length; each++) {
            if (chances[each] > 0) {
                Opening opening = openings.get(each);
                stepsThatFit[each] += round > 0 && next(opening) == person ? 1 : 0;
                chances[each] *= (next(opening) == person ? 1 - straying() : 0) + straying() / shapes;
                if (opening.length() == round + 1) {
                    afresh += chances[each];
                    chances[each] = 0;
                }
            }
        }
        lastShape = person;
        round++;
        normalise();
    }

    private double straying() {
        return round == 0 ? SHIFT : SLIP;
    }

    private int next(Opening opening) {
        return round == 0
                ? opening.person(0)
                : Math.floorMod(lastShape + opening.person(round) - opening.person(round - 1), shapes);
    }

    private void normalise() {
        double replaying = 0;
        for (double chance : chances) {
            replaying += chance;
        }
        afresh = Math.max(afresh, LEAST_AFRESH * replaying);
        double total = afresh + replaying;
        afresh /= total;
        for (int each = 0; each < chances.length; each++) {
            chances[each] /= total;
        }
    }
}
