package sps.core.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import sps.core.Tables;

class BestMixTest {
    private static void assertUnbeatable(Rules rules) {
        Map<Shape, Double> mix = rules.bestMix();
        assertThat(mix.keySet()).containsExactlyElementsOf(rules.shapes());
        assertThat(mix.values()).allMatch(share -> share >= 0);
        assertThat(mix.values().stream().mapToDouble(share -> share).sum()).isCloseTo(1, within(1e-12));
        for (Shape own : rules.shapes()) {
            assertThat(gain(rules, own)).isLessThan(1e-9);
        }
    }

    private static double gain(Rules rules, Shape own) {
        return rules.shapes().stream()
                .mapToDouble(other -> switch (rules.outcome(own, other)) {
                    case WIN -> rules.bestMix().get(other);
                    case DRAW -> 0;
                    case LOSS -> -rules.bestMix().get(other);
                })
                .sum();
    }

    private static double[] shares(Rules rules) {
        return rules.bestMix().values().stream().mapToDouble(share -> share).toArray();
    }

    @Property(seed = "1", tries = 500)
    void noShapeGainsAgainstIt(@ForAll(supplier = Tables.class) Rules rules) {
        assertUnbeatable(rules);
    }

    @Property(seed = "2", tries = 12)
    void norOnLargeTables(
            @ForAll @IntRange(min = 60, max = 101) int size,
            @ForAll long seed,
            @ForAll @IntRange(max = 3) int thirdsTied) {
        List<String> names = IntStream.range(0, size).mapToObj(i -> "S" + i).toList();
        assertUnbeatable(Tables.table(names, seed, thirdsTied * 0.33));
    }

    @Property(seed = "3", tries = 500)
    void aShapeHasNoShareExactlyWhenItLosesToTheMix(@ForAll(supplier = Tables.class) Rules rules) {
        rules.bestMix().forEach((shape, share) -> assertThat(share == 0).isEqualTo(gain(rules, shape) < -1e-9));
    }

    @Test
    void norWhenSharesDwindleToAlmostNothing() {
        // Each pair forms a cycle with all the earlier shapes together, which divides their shares by three.
        Rules.Builder nested = Rules.builder();
        for (int top = 1; top < 101; top += 2) {
            nested.rule("S" + (top + 1), "beats", "S" + top);
            for (int inner = 0; inner < top; inner++) {
                nested.rule("S" + top, "beats", "S" + inner).rule("S" + inner, "beats", "S" + (top + 1));
            }
        }
        assertUnbeatable(nested.build());
    }

    @Test
    void rockIsNeverWorthPlayingBesideTheWell() {
        double[] shares = shares(Rules.named("well"));
        assertThat(shares).containsExactly(new double[] {0, 1.0 / 3, 1.0 / 3, 1.0 / 3}, within(1e-12));
        assertThat(shares[0]).isZero();
    }

    @Test
    void aBalancedTableIsSharedEqually() {
        assertThat(shares(Rules.named("lizard-spock"))).containsOnly(0.2);
        assertThat(shares(Rules.parse(Tables.ring(4)))).containsOnly(0.25);
    }

    @Test
    void twinsShareAlike() {
        Rules twins = Rules.parse(
                "Rock beats Knife\nRock beats Axe\nKnife ties with Axe\nKnife cuts Paper\nAxe cuts Paper\nPaper wraps Rock");
        assertThat(shares(twins)).containsExactly(new double[] {1.0 / 3, 1.0 / 6, 1.0 / 6, 1.0 / 3}, within(1e-7));
    }
}
