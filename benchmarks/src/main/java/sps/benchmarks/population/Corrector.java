package sps.benchmarks.population;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Follows one of its members in one of three turns, and scores those choices apart for each last choice and outcome. So
 * it keeps to no choice for long, and learns how the other side answers its changes.
 */
final class Corrector implements Bot {
    private static final int TURNS = 3;
    private static final int OUTCOMES = 3;

    private final Dice dice;
    private final List<Bot> members;
    private final int[] advice;
    private final List<Tally> scores;
    private int choice;
    private int situation;

    Corrector(Dice dice, List<Bot> members) {
        this.dice = dice;
        this.members = members;
        advice = new int[members.size() * TURNS];
        scores = Stream.generate(Tally.kind(dice, advice.length, 5, 50))
                .limit((long) advice.length * OUTCOMES)
                .toList();
    }

    @Override
    public int choose() {
        for (int each = 0; each < advice.length; each++) {
            advice[each] =
                    each % TURNS == 0 ? members.get(each / TURNS).choose() : dice.table.turn(advice[each - 1], 1);
        }
        choice = dice.greatest(scores.get(situation).totals, false);
        return advice[choice];
    }

    @Override
    public void see(int own, int other) {
        scores.get(situation)
                .add(IntStream.of(advice)
                        .mapToDouble(shape -> dice.table.payoff(shape, other))
                        .toArray());
        situation = choice * OUTCOMES + View.OUTCOME.of(dice.table, own, other);
        members.forEach(member -> member.see(own, other));
    }
}
