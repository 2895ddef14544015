package sps.core.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static sps.core.rules.RuleLines.FOX;
import static sps.core.rules.RuleLines.WELL;
import static sps.core.rules.RuleLines.assertRefused;
import static sps.core.rules.RuleLines.parse;
import static sps.core.rules.RuleLines.ringWith;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Rule files that are refused, and the cause that is given. In the examples, " / " stands for a line break. */
class RuleFaultsTest {
    @ParameterizedTest
    @ValueSource(strings = {", verliert gegen", " und verliert gegen", " doch verliert gegen"})
    void aClauseThatLosesInAnotherLanguageIsRefused(String loses) {
        assertRefused(
                "Fuchs gewinnt gegen Vogt%1$s Jäger / Vogt gewinnt gegen Jäger%1$s Fuchs / Jäger gewinnt gegen Fuchs%1$s Vogt"
                        .formatted(loses),
                "Line ",
                "winner",
                "first");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "%s vs %s: %2$s",
                "%s vs %s: %1$s",
                "%s vs %s gives %2$s",
                "%s + %s = %2$s",
                "%s vs %s",
                "%s does not beat %s",
                "%s <> %s"
            })
    void aRuleThatDoesNotSayPlainlyWhoWinsIsRefused(String rule) {
        assertRefused(ringWith(rule), "Line 1: ", "does not say plainly who wins", "'A > B'");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                ",Fox,Mayor,Hunter / Fox,0,1,-1 / Mayor,-1,0,1 / Hunter,1,-1,0 | this is a grid",
                "0 1 -1 / -1 0 1 / 1 -1 0 | this is a grid",
                "Fox - W L / Mayor L - W / Hunter W L - | Write one rule a line, with the winner first",
                "Metl cuts Wood / Wood floats Fire / Fire melts Metal | Did you mean Metal, where it says 'Metl'?",
                WELL + "Well rusts Scisors | Did you mean Scissors, where it says 'Scisors'?",
                WELL + "Wel rusts Scissors | Did you mean Well, where it says 'Wel'?",
                "Wel rusts Scissors / " + WELL + " | Did you mean Well, where it says 'Wel'?",
                WELL + "Well rusts Scisors and Rock | No rule decides Scissors against Well",
                "Lizard eats Fox / " + FOX + " | Line 1: 'Lizard eats Fox' was not understood: 'Lizard' is left over",
                "Bomb wrecks Fox, Mayor and Hunter / " + FOX + " | 'Bomb' is left over, or is a shape that never loses",
                FOX + " and Lizard | Line 3: 'Hunter traps Fox and Lizard' was not understood",
                FOX + " / Have fun with it | Line 4: 'Have fun with it' was not understood",
                "Loser Verb Winner / " + FOX + " | Line 1: ",
                FOX + " / Fox vs Mayor | 'vs' does not say plainly",
                "winner,verb,loser / Fox,loses to,Mayor | 'loses to' does not say plainly",
                "winner,verb,loser / Fox | Line 2: This row",
                "winner,verb,loser / \"Red / Fox\",fools,Mayor | Line 2: A quotation mark is not closed",
                "水灭火 / 火烧木 / 木吸水 | needs a line such as 'shapes:",
                "Dry Grass hides Ant / Ant bites Bee and Cat / Bee stings Cat / Bee eats Dry Grass / Cat eats Dry Grass"
                        + " / Bee hums at Dog / Dog licks Ant | needs a line such as 'shapes:"
            })
    void aFaultIsNamed(String file, String message) {
        assertRefused(file, message);
    }

    @Test
    void aFileAtALimitIsReadAndOnePastItIsNot() {
        String manyLines = FOX + " / Fox fools Mayor".repeat(25_000 - 3);
        String longLine = "Fox fools Mayor" + " ".repeat(300_000 - 15);

        assertThat(List.of(parse(manyLines), parse(longLine + " / " + FOX))).containsOnly(parse(FOX));
        assertRefused(manyLines + " / Fox fools Mayor", "Line 25001: ", "limit of 25,000 lines");
        assertRefused(longLine + "  / " + FOX, "Line 1: ", "limit of 300,000 characters");
    }

    @Test
    void aMegabyteOfAccentsIsRefused() {
        assertRefused("A" + "\u0301\u0316".repeat(500_000) + " beats B", "Line 1: It passes the limit");
        assertRefused("A" + "\u0301\u0316".repeat(100_000) + " beats B", "Line 1: A letter has more accents");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "The loser is Fox against Mayor",
                "Fox meets Mayor who loses, Mayor fines Hunter",
                "Fox meets Mayor and loses",
                "Fox meets Mayor (draw)",
                "Fox meets Hunter but loses, fools Mayor",
                "Fox meets Hunter, loses, fools Mayor"
            })
    void aResultOutsideTheVerbIsNeverPassedOver(String line) {
        assertRefused("shapes: Fox, Mayor, Hunter / " + line + " / Hunter traps Fox", "Line 2: ", "not understood");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            Sadly Fox                    | 'Sadly Fox' was not understood
            Today Fox gladly eats Lizard | 'Today Fox gladly eats Lizard' was not understood
            (Fox wins)                   | '(Fox wins)' was not understood
            Lizard eats Fox today        | 'Lizard eats Fox today' was not understood
            Fox and Mayor eat Lizard     | 'Fox and Mayor eat Lizard' was not understood
            Fox is often tricked by Mayr | Did you mean Mayor, where it says 'Mayr'?
            Score 1 0                    | 'Score 1 0' was not understood
            Fox beats fox                | Fox cannot beat itself
            """)
    void aStrayLineAfterAWholeTableIsNamed(String line, String message) {
        assertRefused(FOX + " / " + line, "Line 4: ", message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            Metal cuts Wood / Wood floats Fire / Fire melts Metl | Line 3: | Did you mean Metal, where it says 'Metl'?
            Fox gores Wood / Wood floats Fire / Fire burns Box | Line 1: | Did you mean Box, where it says 'Fox'?
            shape,beats / Fox,Mayor / Mayor,Huntr / Hunter,Fox | Line 3: | Did you mean Hunter, where it says 'Huntr'?
            shapes: Ant, Bee, Cat, Dog / Ant bites Bee, Cta, Dog | Line 2: | Did you mean Cat, where it says 'Cta'?
            Cat eats Rat / Rat bites Dog / Dog chases Cat / Bat bites Dog / Cat eats Bat | No rule | Rat against Bat.
            shapes: Ant, Bee, Cat, Dog / Ant bites Bee and Cat / Dog bites Ant | No rule | Bee against Cat,
            Fox fools Mayor today / Mayor fines Hunter / Hunter traps Fox | Line 1: | 'today' is left over
            No fox fools mayor / No mayor fines hunter / No hunter traps fox | Line 1: | 'No' is left over
            If you pick Fox, you beat Mayor / If you pick Mayor, you beat Fox | Line 1: | 'If' is left over
            Fox tells a long tale to Mayor / Mayor tells a long tale to Fox | Line 2: | decides a pair
            Cloud sends rain to Chain / Rain sends chain to Cloud / Chain sends cloud to Rain | Line 1: | Rain stands inside its verb
            """)
    void theWordThatIsAtFaultIsTheOneBlamed(String file, String start, String cause) {
        assertThatThrownBy(() -> parse(file)).hasMessageStartingWith(start).hasMessageContaining(cause);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Ant bites Bee, Cat / Bee stings Cat, Dry Grass / Cat eats Dry Grass / Dry Grass hides Ant",
                "Ant bites Bee and Cat / Bee stings Cat / Cat eats Dry Grass / Dry Grass hides Ant and Bee",
                "Ant bites Bee and Cat / Bee stings Cat and Dry Grass / Cat eats Dry Grass / Dry Grass hides Ant",
                "Ant bites Bee, nips Cat / Bee stings Cat / Cat eats Dry Grass, claws Dog / Dry Grass hides Ant, Dog"
                        + " / Dog licks Ant, Bee / Bee eats Dry Grass too",
                "Ant bites Bee, Ant nips Cat / Bee stings Cat / Bee eats Dry Grass, Cat eats Dry Grass"
                        + " / Ant nips Cat, Dry Grass hides Ant"
            })
    void aNameOfTwoWordsIsNeverCutInHalf(String file) {
        assertRefused(file, "Dry Grass", "whose name is not one word");
    }

    @Test
    void theOrderLineIsSuggestedOnlyForAGuess() {
        assertThatThrownBy(() -> parse("shapes: Fox, Mayor, Hunter / Fox loses to Mayor / Hunter loses to Mayor"))
                .hasMessage("Mayor is unbeatable: every shape must lose to another.");
    }

    @Test
    void aFaultInTheExactFormHasItsLine() {
        String top = "sps-rules 1: winner,verb,loser / shapes: A, B, C / ";

        assertRefused(top + "A,beats,B / oops", "Line 4: 'oops' is not winner,verb,loser");
        assertRefused(top + ",B", "Line 3: A name is missing");
    }
}
