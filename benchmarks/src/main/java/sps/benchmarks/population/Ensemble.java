package sps.benchmarks.population;

import java.util.List;

/** Scores the advice of its members, perhaps in all three turns, and follows the best or lets them vote. */
final class Ensemble implements Bot {
    private final Dice dice;
    private final List<Bot> members;
    private final boolean voting;
    private final int turns;
    /** Whose shapes advice is scored against. Beating its own shows what a learner would play against it. */
    private final View side;

    private final boolean lossWipesScore;
    private final double drawsWorth;
    private final Tally scores;
    private final int[] advice;

    Ensemble(Dice dice, List<Bot> members, boolean voting) {
        this.dice = dice;
        this.members = members;
        this.voting = voting;
        turns = dice.chance(0.7) ? 3 : 1;
        side = turns == 1 ? View.OTHER : View.ofSide(dice);
        advice = new int[members.size() * turns];
        lossWipesScore = dice.chance(0.25);
        scores = lossWipesScore
                ? Tally.lasting(advice.length)
                : Tally.kind(dice, advice.length, 2, 100).get();
        drawsWorth = dice.oneOf(List.of(0.0, 0.0, -0.5, -1.0));
    }

    @Override
    public int choose() {
        for (int member = 0; member < members.size(); member++) {
            int shape = members.get(member).choose();
            for (int steps = 0; steps < turns; steps++) {
                advice[member * turns + steps] = dice.table.turn(shape, steps);
            }
        }
        int shape = voting ? vote() : advice[dice.greatest(scores.totals, true)];
        return side == View.OTHER ? shape : dice.table.turn(shape, 1);
    }

    private int vote() {
        double[] votes = new double[dice.table.shapes()];
        for (int each = 0; each < advice.length; each++) {
            double score = Math.max(0, scores.totals[each]);
            votes[advice[each]] += score * score;
        }
        return dice.greatest(votes, false);
    }

    @Override
    public void see(int own, int other) {
        double[] gains = new double[advice.length];
        for (int each = 0; each < advice.length; each++) {
            int payoff = dice.table.payoff(advice[each], side.of(dice.table, own, other));
            if (payoff < 0 && lossWipesScore) {
                gains[each] = -scores.totals[each];
            } else {
                gains[each] = payoff == 0 ? drawsWorth : payoff;
            }
        }
        scores.add(gains);
        members.forEach(member -> member.see(own, other));
    }
}
