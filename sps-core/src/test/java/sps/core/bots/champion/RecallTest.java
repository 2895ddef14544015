package sps.core.bots.champion;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sps.core.bots.simple.Whose;

class RecallTest {
    private static final int ROUNDS = 1300;

    private final int[] own = new int[ROUNDS];
    private final int[] other = new int[ROUNDS];

    @ParameterizedTest
    @CsvSource({"OWN, OWN", "OTHER, OTHER", "OWN, OTHER"})
    void agreesWithAPlainSearchWellPastItsWindow(Whose first, Whose second) {
        SplittableRandom random = new SplittableRandom(1);
        RoundBits annals = new RoundBits();
        Recall recall = new Recall(annals, first, second);
        for (int now = 0; now < ROUNDS; now++) {
            Arrows arrows = new Arrows(2 + Recall.ARROWS);
            Evidence sum = new Evidence();
            recall.predict(arrows, 0, 2, sum);

            Arrows expected = new Arrows(arrows.size());
            Evidence expectedSum = new Evidence();
            search(first, second, now, expected, expectedSum);
            // The differences, since a zero may have either sign.
            for (int i = 0; i < arrows.size(); i++) {
                assertThat(Math.hypot(arrows.x[i] - expected.x[i], arrows.y[i] - expected.y[i]))
                        .as("arrow %d in round %d", i, now)
                        .isZero();
            }
            assertThat(sum).usingRecursiveComparison().isEqualTo(expectedSum);

            // Mostly an echo of earlier play, so that runs of every length occur.
            boolean echo = now >= 70 && random.nextInt(15) > 0;
            own[now] = echo ? own[now - 70] : random.nextInt(3);
            other[now] = echo ? other[now - 70] : random.nextInt(3);
            annals.see(own[now], other[now]);
        }
    }

    private void search(Whose first, Whose second, int now, Arrows into, Evidence sum) {
        List<Integer> longest = List.of();
        List<Integer> followers =
                IntStream.range(Math.max(0, now - 1024), now).boxed().toList();
        for (int run = 1; run <= 24; run++) {
            int back = run;
            followers = followers.stream()
                    .filter(then -> then >= back && same(first, now - back, then - back))
                    .filter(then -> same(second, now - back, then - back))
                    .toList();
            longest = followers.isEmpty() ? longest : followers;
            if (run <= 4) {
                int index = 2 + 5 * (run - 1);
                Reading.COMMONEST.read(count(own, followers), into, index);
                Reading.COMMONEST.read(count(other, followers), into, index + 1);
                Reading.DIRECTION.read(count(own, longest), into, index + 2);
                point(longest, longest.size() - 1, into, index + 3);
                sum.add(count(own, run < 4 ? followers : List.of()));
            }
        }
        Reading.DIRECTION.read(count(own, longest), into, 22);
        Reading.DIRECTION.read(count(other, longest), into, 23);
        point(longest, 0, into, 24);
        point(longest, longest.size() - 1, into, 0);
    }

    private boolean same(Whose side, int a, int b) {
        return side.of(own[a], other[a]) == side.of(own[b], other[b]);
    }

    private static Evidence count(int[] places, List<Integer> rounds) {
        int[] counts = new int[3];
        rounds.forEach(round -> counts[places[round]]++);
        Evidence evidence = new Evidence();
        evidence.set(counts[0], counts[1], counts[2]);
        return evidence;
    }

    private void point(List<Integer> rounds, int which, Arrows into, int index) {
        if (!rounds.isEmpty()) {
            int round = rounds.get(which);
            into.set(index, Cycle.x(own[round]), Cycle.y(own[round]));
            into.set(index + 1, Cycle.x(other[round]), Cycle.y(other[round]));
        }
    }
}
