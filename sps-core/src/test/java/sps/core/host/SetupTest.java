package sps.core.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static sps.core.host.Setup.Part.LENGTH;
import static sps.core.host.Setup.Part.NAME;
import static sps.core.host.Setup.Part.OPPONENT;
import static sps.core.host.Setup.Part.SEED;

import com.google.common.testing.EqualsTester;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import sps.core.game.Game;
import sps.core.play.ScoringPolicy;
import sps.core.records.NamedRules;
import sps.core.rules.InvalidInputException;
import sps.core.rules.Rules;

class SetupTest {
    private static final Setup CLASSIC = Setup.of("classic");

    @Test
    void everyWrongPartIsNamedAndItsTextKept() {
        Setup setup = CLASSIC.with(SEED, "1.5")
                .with(OPPONENT, "script:well")
                .with(LENGTH, "wins:")
                .with(NAME, "a\tb");

        assertThat(setup.problems().keySet()).containsExactly(NAME, LENGTH, OPPONENT, SEED);
        assertThat(setup.typed(SEED)).contains("1.5");
        assertThat(setup.game()).isEqualTo(Game.classic());
        assertThatThrownBy(setup::checked)
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContainingAll("control character", "'wins:'", "'well'", "'1.5'");
    }

    @Test
    void aScriptIsCheckedAgainstTheChosenTable() {
        Setup setup = CLASSIC.with(OPPONENT, "script:well")
                .with(LENGTH, "\u00A0WINS:2")
                .withTable(NamedRules.open("well"));

        assertThat(setup.problems()).isEmpty();
        assertThat(setup.game())
                .isEqualTo(Game.classic().withRules(Rules.named("well")).withScoring(ScoringPolicy.firstToWins(2)));
    }

    @Test
    void onlyMenuAgainstUniformAsksForASeed() {
        Setup menu = Setup.of("menu");

        assertThat(menu.asksForSeed()).isTrue();
        assertThat(menu.with(SEED, "1").asksForSeed()).isFalse();
        assertThat(menu.with(OPPONENT, "markov").asksForSeed()).isFalse();
        assertThat(CLASSIC.asksForSeed()).isFalse();
    }

    @Test
    void setupsAreEqualByValue() {
        new EqualsTester()
                .addEqualityGroup(CLASSIC, Setup.of("CLASSIC"))
                .addEqualityGroup(Setup.of("quick"))
                .addEqualityGroup(
                        CLASSIC.with(NAME, "Ann"), CLASSIC.with(NAME, "Bo").with(NAME, "Ann"))
                .addEqualityGroup(
                        CLASSIC.withTable(NamedRules.open("well")), CLASSIC.withTable(NamedRules.open("WELL")))
                .addEqualityGroup(CLASSIC.withProof(true))
                .addEqualityGroup(CLASSIC.withSaving(false))
                .testEquals();
    }

    @Test
    void aSetUpShowsWhatWasChosen() {
        Setup chosen =
                CLASSIC.withTable(NamedRules.open("well")).withProof(true).withSaving(false);

        assertThat(chosen.table()).contains(NamedRules.open("well"));
        assertThat(chosen.with(NAME, "Ann")).hasToString("classic on well {NAME=Ann}, proved, unsaved");
        assertThat(CLASSIC).hasToString("classic on classic {}");
        assertThat(Typed.visible("a\u001Bb"))
                .doesNotContain("\u001B")
                .startsWith("a")
                .endsWith("b");
    }

    @Test
    void aPickedSeedHasNoMinusSignAndFitsItsGame() {
        assertThat(Stream.generate(Game.named("menu")::freshSeed).limit(200))
                .allMatch(seed -> seed >= 0 && seed <= Integer.MAX_VALUE);
    }
}
