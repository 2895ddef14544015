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
    @CsvSource({"OWN, OWN, 3", "OTHER, OTHER, 3", "OWN, OTHER, 3", "OWN, OTHER, 5", "OWN, OWN, 31"})
    void agreesWithAPlainSearchWellPastItsWindow(Whose first, Whose second, int shapes) {
        SplittableRandom random = new SplittableRandom(1);
        RoundBits past = new RoundBits(shapes);
        Recall recall = new Recall(past, first, second);
        for (int now = 0; now < ROUNDS; now++) {
            List<Integer> all =
                    IntStream.range(Math.max(0, now - 1024), now).boxed().toList();
            List<Integer> followers = all;
            List<Integer> longest = List.of();
            for (int run = 1; run <= 24; run++) {
                int back = run;
                int then = now;
                followers = followers.stream()
                        .filter(round -> round >= back && same(first, then - back, round - back))
                        .filter(round -> same(second, then - back, round - back))
                        .toList();
                longest = followers.isEmpty() ? longest : followers;
                if (run < Recall.LONGEST) {
                    assertFound(recall, recall.orNone(run), followers, now, shapes);
                    assertFound(recall, recall.orShorter(run), longest, now, shapes);
                }
            }
            assertFound(recall, recall.orNone(Recall.LONGEST), longest, now, shapes);
            assertThat(recall.count(Whose.OTHER, 0, RoundBits.ROUNDS)).isEqualTo(count(other, all, shapes));
            // Mostly an echo of earlier play, so that runs of every length occur.
            boolean echo = now >= 70 && random.nextInt(15) > 0;
            own[now] = echo ? own[now - 70] : random.nextInt(shapes);
            other[now] = echo ? other[now - 70] : random.nextInt(shapes);
            past.see(own[now], other[now]);
            recall.search();
        }
    }

    private void assertFound(Recall recall, int run, List<Integer> followers, int now, int shapes) {
        assertThat(run == 0).as("round %d", now).isEqualTo(followers.isEmpty());
        if (run < Recall.LONGEST) {
            assertThat(recall.counts(Whose.OWN, run)).isEqualTo(count(own, followers, shapes));
            assertThat(recall.counts(Whose.OTHER, run)).isEqualTo(count(other, followers, shapes));
        }
        if (!followers.isEmpty()) {
            assertThat(recall.count(Whose.OWN, run, RoundBits.ROUNDS)).isEqualTo(count(own, followers, shapes));
            assertThat(recall.count(Whose.OTHER, run, RoundBits.ROUNDS)).isEqualTo(count(other, followers, shapes));
            assertThat(recall.latest(run, 0)).isEqualTo(now - 1 - followers.get(followers.size() - 1));
            assertThat(recall.earliest(run)).isEqualTo(now - 1 - followers.get(0));
            assertThat(recall.count(Whose.OWN, run, 100))
                    .isEqualTo(count(
                            own,
                            followers.stream()
                                    .filter(round -> round >= now - 100)
                                    .toList(),
                            shapes));
        }
    }

    private boolean same(Whose side, int a, int b) {
        return side.of(own[a], other[a]) == side.of(own[b], other[b]);
    }

    private static float[] count(int[] played, List<Integer> rounds, int shapes) {
        float[] counts = new float[shapes];
        rounds.forEach(round -> counts[played[round]]++);
        return counts;
    }
}
