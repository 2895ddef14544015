package sps.core.bots.rival;

import static sps.core.bots.rival.Clue.ANSWER;
import static sps.core.bots.rival.Clue.OUTCOME;
import static sps.core.bots.rival.Clue.SHAPE;
import static sps.core.bots.rival.Clue.STEP;
import static sps.core.bots.rival.Clue.STEP_AND_OUTCOME;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import sps.core.bots.simple.Payoffs;

/**
 * One person's way of playing, as a chance for each shape to come next. Softmax regression weighs {@link FollowUpCounts} and
 * three leanings that most people share, and goes on learning how much each tells about this person.
 */
final class Portrait {
    /** It learns from the person's latest matches, as many as it takes to reach this many rounds. */
    static final int ROUNDS = 1000;

    // How many rounds a count is remembered for.
    private static final int MOMENT = 4;
    private static final int MOOD = 16;
    private static final int HABIT = 256;

    private static final double LEARNING_RATE = 0.02;

    /** The first weight of every {@link FollowUpCounts}. */
    private static final double TRUST = 0.12;

    /**
     * The first weights for taking the same step again, and for playing the shape of one and of two rounds ago. Fitted
     * to the 109 games against fixed bots recorded by Brockbank and Vul (2024).
     */
    private static final double[] LEANINGS = {0.2, -0.24, -0.21};

    /** Its record starts as if a few ordinary forecasts had come true. */
    private static final double BENEFIT_OF_THE_DOUBT = 0.3;

    private final List<FollowUpCounts> followUps = new ArrayList<>();
    private final Payoffs table;
    private final double[][] evidence;
    private final double[] weights;
    private final double[] chances;
    private int rounds;
    private int lastShape = -1;

    // The edge over chance that its forecasts have had, and the edge that they claimed.
    private double cameTrue = BENEFIT_OF_THE_DOUBT;
    private double promised = BENEFIT_OF_THE_DOUBT;

    /** Learns from the end of this person's past. */
    Portrait(Payoffs table, List<Opening> theirs) {
        this.table = table;
        chances = new double[table.size()];
        count(STEP, MOMENT, 0);
        count(STEP, MOOD, 0, 1, 2);
        count(STEP, HABIT, 1, 2, 3, 4, 6);
        count(SHAPE, MOOD, 0, 1);
        count(SHAPE, HABIT, 0, 1, 2, 3, 5);
        count(OUTCOME, HABIT, 1);
        count(STEP_AND_OUTCOME, HABIT, 1);
        count(ANSWER, HABIT, 1);
        weights = Arrays.copyOf(LEANINGS, LEANINGS.length + followUps.size());
        Arrays.fill(weights, LEANINGS.length, weights.length, TRUST);
        evidence = new double[weights.length][table.size()];
        forecast();

        int first = theirs.size();
        for (int taken = 0; first > 0 && taken < ROUNDS; ) {
            taken += theirs.get(--first).length();
        }
        for (Opening opening : theirs.subList(first, theirs.size())) {
            for (int round = 0; round < opening.length(); round++) {
                see(opening.person(round), opening.opponent(round));
            }
        }
    }

    private void count(Clue clue, int span, int... depths) {
        for (int depth : depths) {
            followUps.add(new FollowUpCounts(clue, depth, span, chances.length));
        }
    }

    /** Counts the rounds that it has learnt from. */
    int rounds() {
        return rounds;
    }

    /** Returns the live array, which the next round changes. */
    double[] chances() {
        return chances;
    }

    /** Says how much of what it has promised about this person has come true: from 0 to 1. */
    double record() {
        return Math.max(0, Math.min(1, cameTrue / promised));
    }

    void see(int person, int opponent) {
        cameTrue += chances[person] - 1.0 / chances.length;
        for (double chance : chances) {
            promised += chance * (chance - 1.0 / chances.length);
        }
        for (int each = 0; each < weights.length; each++) {
            double expected = 0;
            for (int shape = 0; shape < chances.length; shape++) {
                expected += chances[shape] * evidence[each][shape];
            }
            weights[each] += LEARNING_RATE * (evidence[each][person] - expected);
        }
        int step = lastShape < 0 ? -1 : Math.floorMod(person - lastShape, chances.length);
        int outcome = table.payoff(person, opponent) + 1;
        followUps.forEach(each -> each.see(person, opponent, step, outcome));
        point(evidence[0], step < 0 ? -1 : (person + step) % chances.length);
        point(evidence[1], person);
        point(evidence[2], lastShape);
        lastShape = person;
        rounds++;
        forecast();
    }

    private void forecast() {
        for (int each = 0; each < followUps.size(); each++) {
            followUps.get(each).weigh(evidence[LEANINGS.length + each]);
        }
        double highest = Double.NEGATIVE_INFINITY;
        for (int shape = 0; shape < chances.length; shape++) {
            chances[shape] = 0;
            for (int each = 0; each < weights.length; each++) {
                chances[shape] += weights[each] * evidence[each][shape];
            }
            highest = Math.max(highest, chances[shape]);
        }
        double total = 0;
        for (int shape = 0; shape < chances.length; shape++) {
            chances[shape] = StrictMath.exp(chances[shape] - highest);
            total += chances[shape];
        }
        for (int shape = 0; shape < chances.length; shape++) {
            chances[shape] /= total;
        }
    }

    private static void point(double[] evidence, int at) {
        for (int shape = 0; shape < evidence.length; shape++) {
            evidence[shape] = shape == at ? 1 : 0;
        }
    }
}
