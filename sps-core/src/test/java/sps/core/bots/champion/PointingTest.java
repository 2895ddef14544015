package sps.core.bots.champion;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class PointingTest {
    @ParameterizedTest
    @CsvSource({
        "COMMONEST, 5, 4, 0, 0",
        "RAREST, 5, 4, 0, 2",
        "BEST_REPLY, 5, 4, 0, 1",
        "WORST_REPLY, 5, 4, 0, 0",
        // Beating the commonest shape is not the best reply when that would often lose.
        "BEST_REPLY, 5, 0, 4, 0",
        "WORST_REPLY, 5, 0, 4, 2"
    })
    void aHardPointingPointsAtOnePlace(Pointing pointing, int first, int second, int third, int place) {
        Arrows arrow = read(pointing, first, second, third);

        assertThat(arrow.x).containsExactly(Cycle.x(place));
        assertThat(arrow.y).containsExactly(Cycle.y(place));
    }

    @ParameterizedTest
    @EnumSource
    void levelCountsPointNowhere(Pointing pointing) {
        assertThat(length(read(pointing, 0, 0, 0))).isZero();
        assertThat(length(read(pointing, 7, 7, 7))).isZero();
    }

    @Test
    void aLeaningGrowsWithTheEvidenceWhileADirectionDoesNot() {
        assertThat(length(read(Pointing.LEANING, 11, 10, 10))).isLessThan(0.2);
        assertThat(length(read(Pointing.LEANING, 1100, 1000, 1000))).isGreaterThan(0.8);
        assertThat(length(read(Pointing.DIRECTION, 11, 10, 10))).isCloseTo(1, within(0.1));
    }

    @Test
    void twoLevelLeadersShareTheArrow() {
        Arrows arrow = read(Pointing.COMMONEST, 2, 6, 6);

        assertThat(arrow.x).containsExactly(-0.5f);
        assertThat(arrow.y).containsExactly(0);
    }

    private static Arrows read(Pointing pointing, int first, int second, int third) {
        Arrows arrow = new Arrows(1);
        pointing.read(new float[] {first, second, third}, arrow);
        return arrow;
    }

    private static double length(Arrows arrow) {
        return Math.hypot(arrow.x[0], arrow.y[0]);
    }
}
