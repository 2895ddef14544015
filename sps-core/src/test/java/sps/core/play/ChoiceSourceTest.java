package sps.core.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static sps.core.Plays.keysOf;

import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sps.core.Plays;
import sps.core.Tables;
import sps.core.game.Game;
import sps.core.rules.Rules;

class ChoiceSourceTest {
    @ParameterizedTest
    @CsvSource({
        "0, RRPRSRRPPRSRSRSRPPRRSSPPSSSRRR",
        "1, RRPRSRRPPRSRSRSRPPRRSSPPSSSRRR",
        "42, PPSPRRRPSSPSPPPSRPPPPPSPPSPRSS",
        "2147483647, RPPRPRRSSSPSRRPPPSPPPSSRSSRPRR",
        "2147483648, RPSSRRSPSSSSRSPSPPSSSRSRRPSSSR",
        "-1, PRRPSPRPSSRPPRRPRPSPPRSPRPRPRR",
        "4294967295, PRRPSPRPSSRPPRRPRPSPPRSPRPRPRR"
    })
    void glibcGivesWhatACProgramGets(long seed, String shapes) {
        assertThat(keysOf(ChoiceSource.glibcRand((int) seed), Game.menu(), 30)).isEqualTo(shapes);
    }

    @Test
    void splitMixGivesItsReferenceValues() {
        SplitMix64 generator = new SplitMix64(42);
        assertThat(Long.toUnsignedString(generator.next())).isEqualTo("13679457532755275413");
        assertThat(Long.toUnsignedString(generator.next())).isEqualTo("2949826092126892291");
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 7, 101})
    void aSeededIndexIsTheUnsignedOutputScaledToTheTable(int size) {
        Rules rules = Rules.parse(Tables.ring(size));
        Match match = Match.start(rules, ScoringPolicy.winsUntilQuit(), ChoiceSource.seeded(-5));
        SplitMix64 twin = new SplitMix64(-5);
        for (int i = 0; i < 500; i++) {
            BigInteger x = new BigInteger(Long.toUnsignedString(twin.next()));
            assertThat(match.nextTurn().play(rules.shapes().get(0)).opponent().index())
                    .isEqualTo(
                            x.multiply(BigInteger.valueOf(size)).shiftRight(64).intValue());
        }
    }

    @Test
    void neighbouringSeedsOpenWithEvenlySpreadShapes() {
        Game game = Game.quick();
        Map<String, Long> openings = LongStream.range(0, 1000)
                .mapToObj(seed -> keysOf(ChoiceSource.seeded(seed), game, 1))
                .collect(Collectors.groupingBy(Function.identity(), Collectors.counting()));
        assertThat(openings.values())
                .hasSize(3)
                .allSatisfy(count -> assertThat(count).isBetween(290L, 377L));
    }

    @Test
    void uniformPlaysEveryShapeAlikeAndNeverRepeatsItself() {
        String keys = keysOf(ChoiceSource.uniform(), Game.quick(), 9000);
        // Nine standard deviations each way.
        assertThat(List.of('R', 'P', 'S'))
                .allSatisfy(key ->
                        assertThat(keys.chars().filter(c -> c == key).count()).isBetween(2600L, 3400L));
        assertThat(keysOf(ChoiceSource.uniform(), Game.quick(), 9000)).isNotEqualTo(keys);
        assertThat(ChoiceSource.freshSeed()).isNotEqualTo(ChoiceSource.freshSeed());
    }

    @Test
    void aScriptStartsAgainWhenItRunsOutAndCarriesOnBetweenMatches() {
        ChoiceSource script = Plays.script(Plays.CLASSIC, "stone", "paper", "scissors");
        assertThat(keysOf(script, Game.classic(), 4)).isEqualTo("SPXS");
        assertThat(keysOf(script, Game.classic(), 2)).isEqualTo("PX");
        assertThatIllegalArgumentException().isThrownBy(() -> ChoiceSource.scripted(List.of()));
    }
}
