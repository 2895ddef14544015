package sps.benchmarks.population;

import java.util.Arrays;
import java.util.List;

/** Finds the longest earlier runs like the present one, and expects what one side played next. */
final class Matcher implements Bot {
    /** Which of several equally long runs counts. */
    private enum Choice {
        LATEST,
        EARLIEST,
        MAJORITY
    }

    private final Dice dice;
    private final View view;
    private final View side;
    private final int bitsPerRound;
    private final int limit;
    private final int reach;
    private final Choice choice;
    private final int answer;
    /** For each round, the run before it with the latest in the lowest bits, and the shape that the side then played. */
    private final long[] runs = new long[ROUNDS];

    private final int[] followers = new int[ROUNDS];
    private long run;
    private int rounds;

    Matcher(Dice dice) {
        this(dice, View.ofRuns(dice), View.ofSide(dice), false);
    }

    /** A plain one goes by the latest of the longest runs in the whole match. */
    Matcher(Dice dice, View view, View side, boolean plain) {
        this.dice = dice;
        this.view = view;
        this.side = side;
        bitsPerRound = Integer.SIZE - Integer.numberOfLeadingZeros(View.BOTH.symbols(dice.table));
        limit = (int) dice.scale(plain ? 6 : 2, 16);
        reach = plain || dice.chance(0.8) ? ROUNDS : (int) dice.scale(20, 400);
        choice = plain || dice.chance(0.5) ? Choice.LATEST : dice.oneOf(List.of(Choice.values()));
        answer = side.answer(dice);
    }

    @Override
    public int choose() {
        double[] votes = new double[dice.table.shapes()];
        int longest = 0;
        for (int then = Math.max(0, rounds - reach); then < rounds; then++) {
            int length = Math.min(limit, Long.numberOfTrailingZeros(runs[then] ^ run) / bitsPerRound);
            if (length > longest || (length == longest && length > 0 && choice != Choice.EARLIEST)) {
                if (length > longest || choice == Choice.LATEST) {
                    Arrays.fill(votes, 0);
                }
                votes[followers[then]]++;
                longest = length;
            }
        }
        return dice.table.turn(dice.greatest(votes, false), answer);
    }

    @Override
    public void see(int own, int other) {
        runs[rounds] = run;
        followers[rounds++] = side.of(dice.table, own, other);
        run = (run << bitsPerRound) + view.of(dice.table, own, other) + 1;
    }
}
