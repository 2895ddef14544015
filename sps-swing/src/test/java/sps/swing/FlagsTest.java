package sps.swing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sps.core.game.Game;
import sps.core.host.Setup;
import sps.core.play.ScoringPolicy;
import sps.core.records.NamedRules;
import sps.core.rules.InvalidInputException;
import sps.options.WindowOptions;

class FlagsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --gmae quick | Did you mean --game?
            --gmae=quick | Did you mean --game?
            --game quik | Did you mean quick?
            --opponent unifrom | Did you mean uniform?
            --rules lizardspock | Did you mean lizard-spock?
            --theme drak | Did you mean dark?
            --until wins:0 | whole number
            --game menu --seed 4294967296 | 4294967295
            --seed= | whole number
            --seed | Missing required parameter
            --opponent script:lizard | lizard
            --rules missing.txt | missing.txt
            classic | not expected here
            """)
    void aSlipIsExplained(String args, String explanation) {
        assertThatThrownBy(() -> {
                    WindowOptions flags = Flags.parse(args.split(" "));
                    flags.isDark(false);
                    flags.setup(NamedRules::open);
                })
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining(explanation);
    }

    @Test
    void aControlCharacterInANameIsRefusedAndNotEchoed() {
        assertThatThrownBy(() -> Flags.parse("--name", "A\033[2J").setup(NamedRules::open))
                .hasMessageContaining("control character")
                .hasMessageNotContaining("\033");
    }

    @ParameterizedTest
    @ValueSource(strings = {"=1+1", "a,\"b\"", "\"Al\"", "<html><b>Al", "%s", "@|red x|@", "-x-"})
    void aNameIsTakenAsTyped(String name) {
        assertThat(Flags.parse("--name", name).setup(NamedRules::open).typed(Setup.Part.NAME))
                .contains(name);
    }

    @Test
    void aSeedMayBeNegative() {
        assertThat(Flags.parse("--seed", "-1").setup(NamedRules::open).typed(Setup.Part.SEED))
                .contains("-1");
    }

    @Test
    void capitalsAreAcceptedInTurkish() {
        Locale before = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag("tr"));
        try {
            WindowOptions flags = Flags.parse("--game", "QUICK", "--until", "WINS:2", "--theme", "LIGHT");
            assertThat(flags.setup(NamedRules::open).game())
                    .isEqualTo(Game.quick().withScoring(ScoringPolicy.firstToWins(2)));
            assertThat(flags.isDark(true)).isFalse();
        } finally {
            Locale.setDefault(before);
        }
    }

    @Test
    void somebodysOwnBotIsLeftToTheTerminal() {
        for (String spec : List.of("java:Bot.java", "mine = EXEC:./bot --level=3")) {
            assertThatThrownBy(() -> Flags.parse("--opponent", spec).setup(NamedRules::open))
                    .hasMessageContaining("only in the terminal");
        }
    }
}
