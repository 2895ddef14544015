package sps.core.bots.champion;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.SplittableRandom;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import sps.core.bots.champion.LongestMatch.View;
import sps.core.bots.simple.Side;

class LongestMatchTest {
    private static final int ROUNDS = 2500;

    private final int[] own = new int[ROUNDS];
    private final int[] other = new int[ROUNDS];

    @ParameterizedTest
    @EnumSource
    void agreesWithAPlainSearchWellPastItsWindow(View view) {
        SplittableRandom random = new SplittableRandom(1);
        LongestMatch match = new LongestMatch(view);
        Arrows arrows = new Arrows(2);
        for (int now = 0; now < ROUNDS; now++) {
            // Mostly an echo of earlier play, so that runs of every length occur.
            boolean echo = now >= 70 && random.nextInt(15) > 0;
            own[now] = echo ? own[now - 70] : random.nextInt(3);
            other[now] = echo ? other[now - 70] : random.nextInt(3);
            match.see(own[now], other[now]);
            match.predict(Side.OWN, arrows, 0);
            match.predict(Side.OTHER, arrows, 1);

            int next = followerByPlainSearch(view, now);
            Arrows expected = new Arrows(2);
            if (next >= 0) {
                expected.set(0, Cycle.x(own[next]), Cycle.y(own[next]));
                expected.set(1, Cycle.x(other[next]), Cycle.y(other[next]));
            }
            assertThat(arrows.x).as("round %d", now).isEqualTo(expected.x);
            assertThat(arrows.y).as("round %d", now).isEqualTo(expected.y);
        }
    }

    private int followerByPlainSearch(View view, int now) {
        int follower = -1;
        int longest = 0;
        for (int then = now - 1; then >= Math.max(0, now - 1024); then--) {
            int length = 0;
            while (length < 24 && length <= then && same(view, now - length, then - length)) {
                length++;
            }
            if (length > longest) {
                longest = length;
                follower = then + 1;
            }
        }
        return follower;
    }

    private boolean same(View view, int a, int b) {
        return (view == View.OTHER || own[a] == own[b]) && (view == View.OWN || other[a] == other[b]);
    }
}
