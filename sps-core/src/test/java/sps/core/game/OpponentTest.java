package sps.core.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static sps.core.Plays.keysOf;

import com.google.common.testing.EqualsTester;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sps.core.Tables;
import sps.core.play.ChoiceSource;
import sps.core.rules.InvalidInputException;
import sps.core.rules.Rules;

class OpponentTest {
    private final Opponent uniform = Opponent.parse("uniform");
    private final Game quick = Game.quick();
    private final Game menu = Game.menu();

    @Test
    void underASeedUniformIsGlibcInMenuAndSplitMixElsewhere() {
        assertThat(keysOf(uniform.source(menu, 4294967295L), menu, 9)).isEqualTo("PRRPSPRPS");
        assertThat(keysOf(uniform.source(quick, 42), quick, 30)).isEqualTo(keysOf(ChoiceSource.seeded(42), quick, 30));
        assertThatThrownBy(() -> uniform.source(menu, 1L << 32)).isInstanceOf(InvalidInputException.class);
    }

    @Test
    void onlyUniformInMenuAsksForASeed() {
        assertThat(uniform.asksForSeed(menu)).isTrue();
        assertThat(uniform.asksForSeed(quick)).isFalse();
        assertThat(Opponent.parse("script:rock").asksForSeed(menu)).isFalse();
    }

    @Test
    void everyBuiltInOpponentPlaysEveryGameAndRepeatsForASeed() {
        assertThat(Opponent.builtIn())
                .extracting(Opponent::spec)
                .containsExactly(
                        "uniform",
                        "equilibrium",
                        "copycat",
                        "beat-last",
                        "win-stay",
                        "frequency",
                        "markov",
                        "champion",
                        "rival");
        for (Opponent opponent : Opponent.builtIn()) {
            assertThat(Opponent.parse(opponent.spec())).isEqualTo(opponent);
            assertThat(opponent.description()).endsWith(".");
            for (Game game : Game.all()) {
                assertThat(keysOf(opponent.source(game, 3), game, 40))
                        .isEqualTo(keysOf(opponent.source(game, 3), game, 40));
                assertThat(keysOf(opponent.source(game), game, 40)).hasSize(40);
            }
        }
    }

    @Test
    void withoutASeedUniformDoesNotRepeat() {
        assertThat(keysOf(uniform.source(menu), menu, 60)).isNotEqualTo(keysOf(uniform.source(menu), menu, 60));
    }

    @Test
    void aScriptMeansTheSameShapesInEveryGame() {
        Opponent script = Opponent.parse(" Script: STONE , scissors,rock");
        assertThat(script).hasToString("script:stone,scissors,rock");
        assertThat(keysOf(script.source(Game.classic()), Game.classic(), 4)).isEqualTo("SXSS");
        assertThat(keysOf(script.source(menu, 1), menu, 4)).isEqualTo("RSRR");
        Game letters = quick.withRules(Tables.table(List.of("A", "B", "C"), 0));
        assertThat(keysOf(Opponent.parse("script:b").source(letters), letters, 2))
                .isEqualTo("BB");
    }

    @Test
    void aMixPlaysByItsWeights() {
        Opponent mix = Opponent.parse(" MIX: Stone = 1.5 , scissors=0, paper=.5");
        assertThat(mix).hasToString("mix:stone=1.5,scissors=0,paper=.5").isEqualTo(Opponent.parse(mix.spec()));
        String keys = keysOf(mix.source(quick, 1), quick, 4000);
        assertThat(keys).doesNotContain("S").isEqualTo(keysOf(mix.source(quick, 1), quick, 4000));
        // The standard deviation is 27.
        assertThat(keys.replace("P", "").length()).isBetween(2900, 3100);
    }

    @Test
    void equilibriumNeverPlaysRockIntoTheWell() {
        Game well = quick.withRules(Rules.named("well"));
        String keys = keysOf(Opponent.parse("equilibrium").source(well, 1), well, 3000);
        assertThat(keys).doesNotContain("R");
        for (String key : List.of("P", "S", "W")) {
            assertThat(keys.replace(key, "").length()).isBetween(1900, 2100);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            unifrom          | Did you mean uniform?
            script           | Did you mean script:SHAPES?
            script:          | needs the name of a shape
            script:rock,     | needs the name of a shape
            script:ro\033ck  | needs the name of a shape
            script:r         | whole words, not keys: write rock
            script:lizard    | There is no shape 'lizard'
            mix              | Did you mean mix:WEIGHTS?
            mix:             | a shape and its weight
            mix:rock         | as in mix:rock=2,paper=1, not 'rock'
            mix:rock=0,5     | a shape and its weight
            mix:rock=-1      | The weight of rock must be a number
            mix:rock=NaN     | not 'NaN'
            mix:rock=0       | a weight above 0
            mix:r=1          | whole words, not keys: write rock
            mix:lizard=1     | There is no shape 'lizard'
            mix:rock=1,stone=2 | gives Rock two weights
            exec:bot         | only in the terminal
            """)
    void aWrongSpecIsExplained(String spec, String cause) {
        assertThatThrownBy(() -> Opponent.parse(spec).source(quick))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining(cause);
    }

    @Test
    void opponentsAreEqualBySpec() {
        new EqualsTester()
                .addEqualityGroup(uniform, Opponent.parse("UNIFORM"))
                .addEqualityGroup(Opponent.parse("script:rock"), Opponent.parse("script: Rock"))
                .testEquals();
        assertThat(uniform).doesNotHaveSameHashCodeAs(Opponent.parse("script:rock"));
    }

    @ParameterizedTest
    @CsvSource({"random, uniform", "Counter, frequency", "PATTERN SPOTTER, markov", "Champion, champion"})
    void anOpponentAnswersToItsNameInTheWindowAndKeepsItsSpec(String title, String spec) {
        assertThat(Opponent.parse(title).spec()).isEqualTo(spec);
    }
}
