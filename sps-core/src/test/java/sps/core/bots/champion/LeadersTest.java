package sps.core.bots.champion;

import static org.assertj.core.api.Assertions.assertThat;
import static sps.core.bots.champion.RoundBits.ROUNDS;
import static sps.core.bots.simple.Whose.OWN;

import java.util.List;
import org.junit.jupiter.api.Test;

class LeadersTest {
    private final RoundBits past = new RoundBits(5);
    private final Recall recall = new Recall(past, OWN, OWN);

    @Test
    void levelShapesAllLeadAndTheFirstAndTheLatestAreKnown() {
        play(1, 3, 3, 1, 4, 4, 0);
        Leaders all = new Leaders(recall, 0, OWN, ROUNDS, null).now(false);

        assertThat(List.of(all.set, all.level, all.first, all.latest)).containsExactly(0b11010, 3, 1, 4);
    }

    @Test
    void aSpanLeavesOlderRoundsOut() {
        play(2, 2, 2, 2, 0, 3, 3);

        assertThat(new Leaders(recall, 0, OWN, 3, null).now(false).set).isEqualTo(1 << 3);
    }

    @Test
    void theLatestFollowerNeedNotBeTheCommonest() {
        play(0, 1, 0, 1, 0, 2, 0);

        assertThat(new Leaders(recall, 1, OWN, ROUNDS, null).now(false).first).isEqualTo(1);
        assertThat(new Leaders(recall, 1, OWN, Leaders.LATEST, null).now(false).first)
                .isEqualTo(2);
    }

    @Test
    void aNewRunHasNoLeaderUnlessAShorterOneMayStandIn() {
        play(0, 1, 2, 0);
        Leaders afterTwo = new Leaders(recall, 2, OWN, ROUNDS, new Leaders(recall, 1, OWN, ROUNDS, null));

        assertThat(afterTwo.now(false).level).isZero();
        assertThat(afterTwo.now(true).first).isEqualTo(1);
    }

    @Test
    void aWipedTwinCountsFromItsWipeOnwards() {
        play(2, 2, 2, 2, 2, 2);
        Leaders all = new Leaders(recall, 0, OWN, ROUNDS, null).now(false);
        Leaders twin = all.wiped(1);
        play(4, 4, 1, 1);

        assertThat(all.now(false).set).isEqualTo(1 << 2);
        assertThat(twin.now(false).set).isEqualTo(1 << 4 | 1 << 1);
    }

    private void play(int... shapes) {
        for (int shape : shapes) {
            past.see(shape, 0);
            recall.search();
        }
    }
}
