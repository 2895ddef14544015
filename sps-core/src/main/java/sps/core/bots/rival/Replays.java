package sps.core.bots.rival;

import java.util.ArrayList;
import java.util.List;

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

    /** Keeps playing afresh within reach, so that a replay which is given up is not followed for long. */
    private static final double LEAST_AFRESH = 0.01;

    private final int shapes;
    private final int theirs;
    private final List<Opening> openings = new ArrayList<>();
    private final double[] chances;
    private double afresh = 1;
    private int round;
    private int lastShape;

    Replays(int shapes, Past past) {
        this.shapes = shapes;
        this.theirs = past.theirs.size();
        chances = new double[past.theirs.size() + past.others.size()];
        suspect(past.theirs, OWN_WIN, OWN_REST);
        suspect(past.others, OTHERS_WIN, OTHERS_REST);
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
        for (int each = own ? 0 : theirs; each < (own ? theirs : chances.length); each++) {
            if (chances[each] > 0) {
                foretold[next(openings.get(each))] += chances[each] * (1 - straying());
            }
        }
        return foretold;
    }

    /** Takes the person's shape, and the chance that it had if they are playing afresh. */
    void see(int person, double chanceAfresh) {
        afresh *= chanceAfresh;
        for (int each = 0; each < chances.length; each++) {
            if (chances[each] > 0) {
                Opening opening = openings.get(each);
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
