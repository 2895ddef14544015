package sps.core.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static sps.core.rules.RuleLines.assertRefused;
import static sps.core.rules.RuleLines.outcome;
import static sps.core.rules.RuleLines.parse;
import static sps.core.rules.RuleLines.ringWith;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Labels, reasons, asides and emoji round the rules. In the examples, " / " stands for a line break. */
class StrayWordsTest {
    private static final String RING = ringWith("%s beats %s");
    private static final String MARKDOWN =
            "| Winner | Loser | / |---|---| / | Fox | Mayor | / | Mayor | Hunter | / | Hunter | Fox | /  / ";
    private static final String SCOTLAND = "🏴\uDB40\uDC67\uDB40\uDC62\uDB40\uDC73\uDB40\uDC63\uDB40\uDC74\uDB40\uDC7F";

    private static RuleFile read(String file) {
        return RuleFile.parse(file.replace(" / ", "\n"));
    }

    private static void assertIsTheRing(String file) {
        assertThat(parse(file).shapes()).extracting(Shape::name).containsExactlyInAnyOrder("Fox", "Mayor", "Hunter");
        assertThat(parse(file).isBalanced()).isTrue();
        assertThat(outcome(file, "Fox", "Mayor")).isEqualTo(Outcome.WIN);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "%s / - Wins against: %s",
                "%2$s / Loses to: %1$s",
                "%2$s - loses to - %1$s",
                "%s - Beats: %s",
                "%2$s vs %1$s -> %1$s wins",
                "%s + %s = %1$s wins",
                "Round 1: %s vs %s (%1$s wins)",
                "%2$s vs. %1$s: the %1$s wins! / %1$s vs %1$s: tie",
                "%s beats %s because it is quick",
                "%s beats %s because %1$s is quick",
                "%s beats %s (%1$s eats %2$s)",
                "%2$s / Weakness: %1$s"
            })
    void theseAreReadWithoutAQuestion(String rule) {
        assertIsTheRing(ringWith(rule));
        assertThat(read(ringWith(rule)).guesses()).isEmpty();
    }

    @Test
    void eachLabelUnderAHeadingHasItsOwnMeaning() {
        assertIsTheRing("Fox / - Wins against: Mayor / - Loses to: Hunter / Mayor / - Wins against: Hunter"
                + " / - Loses to: Fox / Hunter / - Wins against: Fox / - Loses to: Mayor");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "%s - Counter: %s",
                "%s - Counters: %s",
                "%s / - Poison: %s",
                "%s - Defeat: %s",
                "%s (afraid of light) beats %s",
                "%s hunts %s because it is quick"
            })
    void aWordThatIsUsedBothWaysIsToldAsAGuess(String rule) {
        assertIsTheRing(ringWith(rule));
        assertThat(read(ringWith(rule)).guesses()).hasSize(3);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            %2$s / - Beat with: %1$s             | 2 | Beat with: Fox
            %2$s - Defeat it using: %1$s         | 1 | Mayor - Defeat it using: Fox
            %2$s / Verliert gegen: %1$s          | 2 | Verliert gegen: Fox
            %s / Beats: %s / Type: person        | 3 | Type: person
            %s / Beats: %s / Ties with: none     | 3 | Ties with: none
            %s beats %s and ties with itself     | 1 | Fox beats Mayor and ties with itself
            %s beats %s, obviously               | 1 | Fox beats Mayor, obviously
            %s beats %s and eats well            | 1 | Fox beats Mayor and eats well
            %s beats %s: it is quick             | 1 | Fox beats Mayor: it is quick
            %s beats %s / %1$s is quick          | 2 | Fox is quick
            In this game, %2$s loses to %1$s     | 1 | In this game, Mayor loses to Fox
            %2$s loses to %1$s for 2 points      | 1 | Mayor loses to Fox for 2 points
            Now %2$s < %1$s because %1$s is big  | 1 | Now Mayor < Fox because Fox is big
            To beat %2$s, play %1$s              | 1 | To beat Mayor, play Fox
            %s wins, %s loses                    | 1 | Fox wins, Mayor loses
            %2$s / - Destroy using: %1$s         | 2 | Destroy using: Fox
            %s beats %s? No.                     | 1 | Fox beats Mayor? No
            %s beats %s?                         | 1 | Fox beats Mayor?
            No %s beats %s.                      | 1 | No Fox beats Mayor
            %s beats %s. No.                     | 1 | Fox beats Mayor. No
            %s beats %s / No.                    | 2 | No
            %s beats %s / (Just kidding)         | 2 | (Just kidding)
            %s beats %s (not really)             | 1 | Fox beats Mayor (not really)
            %s (never) beats %s                  | 1 | Fox (never) beats Mayor
            %s cannot eat %s                     | 1 | Fox cannot eat Mayor
            %s beats %s only at night            | 1 | Fox beats Mayor only at night
            %s beats %s because it is big, maybe | 1 | Fox beats Mayor because it is big, maybe
            %s beats %s ❌                       | 1 | Fox beats Mayor ❌
            %s !> %s                             | 1 | Fox !> Mayor
            !%s beats %s                         | 1 | !Fox beats Mayor
            %s beats everything but %s           | 1 | Fox beats everything but Mayor
            %s usually ties with %s              | 1 | Fox usually ties with Mayor
            Not true: / %s beats %s              | 1 | Not true:
            %2$s x %1$s = %1$s wins              | 1 | Mayor x Fox = Fox wins
            Beats %2$s: %1$s                     | 1 | Beats Mayor: Fox
            %s beats %s, beats Dog today         | 1 | Fox beats Mayor, beats Dog today
            """)
    void theseAreRefusedWithTheirLine(String rule, int number, String line) {
        String settled = " / shapes: Fox, Mayor, Hunter / order: winner first";

        assertRefused(ringWith(rule), "Line " + number + ": ", "'" + line + "'", " > ");
        assertRefused(ringWith(rule) + settled, "Line " + number + ": ", "'" + line + "'", " > ");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Baykuş kurbağayı yener / Kurbağa güveyi yener / Güve baykuşu yener",
                "Baykuş kurbağayı avlar / Kurbağa güveyi yer / Güve baykuşu korkutur",
                "Sowa zjada żabę / Żaba zjada ćmę / Ćma straszy sowę"
            })
    void namesThatChangeTheirEndingsGetTheFormForAnyLanguage(String file) {
        assertRefused(file, "Line ", "was not understood", "'A > B'");
    }

    @ParameterizedTest
    @ValueSource(strings = {"%s beats %s and Dog", "%s beats Dog, %s", "%s beats %s / %1$s eats Dog"})
    void aShapeThatNeverWinsNeedsTheShapesLine(String rule) {
        assertRefused(ringWith(rule), "'Dog' is left over, or is a shape that never wins", "'shapes: ");
        assertThat(parse("shapes: Fox, Mayor, Dog, Hunter / " + ringWith(rule)).shapes())
                .hasSize(4);
    }

    @ParameterizedTest
    @ValueSource(strings = {"not really", "only at night", "false", "really?", "draw"})
    void aRemarkInASheetMayNotChangeItsRule(String remark) {
        assertRefused(
                "winner,loser,note / Fox,Mayor,sly / Mayor,Hunter," + remark + " / Hunter,Fox", "Line 3: ", remark);
    }

    @Test
    void norMayItsHeading() {
        assertRefused("winner,loser,unless / Fox,Mayor / Mayor,Hunter,at night / Hunter,Fox", "Line 3: ", "'at night'");
    }

    @Test
    void aTableEndsAtABlankLineAndARuleAfterItStillCounts() {
        assertThat(parse(MARKDOWN + "Have fun, all of you! / Thank you.")).isEqualTo(parse(RING));
        assertThat(parse(MARKDOWN.replace(" / | Hunter | Fox |", "") + "Hunter beats Fox."))
                .isEqualTo(parse(RING));
        assertThat(parse("winner,loser / Fox,Mayor /  / winner,loser / Mayor,Hunter / Hunter,Fox /  / The end"))
                .isEqualTo(parse(RING));
        assertRefused(MARKDOWN + "None of this is true.", "Line 7: 'None of this is true'");
        assertRefused(MARKDOWN + "Dog digs up Fox", "Line 7: 'Dog digs up Fox'");
        assertRefused(MARKDOWN + "Fox always beats the old Dog", "Line 7: 'Fox always beats the old Dog'");
        assertRefused(
                "winner,loser / Fox,Mayor / Mayor,Hunter / Hunter,Fox /  / That is all, folks",
                "Line 6: 'That is all, folks'");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"1\uFE0F\u20E3", "#\uFE0F\u20E3", "◻\uFE0F", "◾", "ℹ\uFE0F", SCOTLAND, "🇵🇱", "👩🏽\u200D🚀"})
    void anEmojiBesideANameMakesNoDifference(String emoji) {
        for (String rule : new String[] {"@ %s beats %s", "@%s beats @ %s @", "**@ %s** beats **%s @**"}) {
            assertThat(parse(ringWith(rule.replace("@", emoji)))).isEqualTo(parse(RING));
        }
        assertThat(parse("winner,loser / " + ringWith("@ %s,@ %s".replace("@", emoji))))
                .isEqualTo(parse(RING));
    }

    @Test
    void emojiStayInNamesThatAreListed() {
        assertThat(parse("shapes: 🦊 Fox, Mayor, Hunter / " + RING.replace("Fox", "🦊 Fox"))
                        .shapes())
                .extracting(Shape::name)
                .startsWith("🦊 Fox");
        assertThat(parse(
                                "shapes: 🔴 Ant, 🔵 Ant, 🟢 Ant / winner,loser / 🔴 Ant,🔵 Ant / 🔵 Ant,🟢 Ant / 🟢 Ant,🔴 Ant")
                        .shapes())
                .hasSize(3);
    }

    @Test
    void aSlipBesideEmojiDoesNotMakeThemTheShapes() {
        assertRefused(
                "🦊 Fox beats Mayor 🎩 / 🎩 Mayor beats Hunter 🏹 / 🏹 Huntr beats Fox 🦊",
                "Line 3: ",
                "Did you mean Hunter");
    }
}
