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
                "%s gegen %s gewinnt %2$s",
                "%s + %s = %2$s",
                "%s vs %s",
                "%s does not beat %s",
                "%s <> %s",
                "%s meets %s and loses",
                "%s meets %s (draw)"
            })
    void aRuleThatDoesNotSayPlainlyWhoWinsIsRefused(String rule) {
        assertRefused(ringWith(rule), "Line 1: ", "does not say plainly who wins", "Fox > Mayor");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                ",Fox,Mayor,Hunter / Fox,0,1,-1 / Mayor,-1,0,1 / Hunter,1,-1,0 | Line 2: This is a grid",
                "0 1 -1 / -1 0 1 / 1 -1 0 | Line 1: This is a grid",
                "Fox - W L / Mayor L - W / Hunter W L - | Write one rule a line, with the winner first",
                "Metl cuts Wood / Wood floats Fire / Fire melts Metal | Line 1: Did you mean Metal, where it says 'Metl'?",
                WELL + "Well rusts Scisors | Line 6: There is no shape 'Scisors'. Did you mean Scissors?",
                WELL + "Wel rusts Scissors | Line 6: There is no shape 'Wel'. Did you mean Well?",
                "Wel rusts Scissors / " + WELL + " | Line 1: There is no shape 'Wel'. Did you mean Well?",
                WELL + "Well rusts Scisors and Rock | Line 6: 'Well rusts Scisors and Rock'",
                "Lizard eats Fox / " + FOX + " | Line 1: 'Lizard eats Fox' was not understood. The shapes were",
                "Bomb wrecks Fox, Mayor and Hunter / " + FOX + " | Bomb is unbeatable",
                FOX + " and Lizard | Line 3: 'Hunter traps Fox and Lizard' was not understood",
                FOX + " / Have fun with it | Line 4: 'Have fun with it' names none of the shapes. Put # before",
                "Loser Verb Winner / " + FOX + " | Line 1: ",
                "winner,verb,loser / Fox,loses to,Mayor | Line 2: 'Fox,loses to,Mayor' does not say plainly",
                "winner,verb,loser / Fox | Line 2: This row",
                "winner,verb,loser / \"Red / Fox\",fools,Mayor | Line 2: A quotation mark is not closed",
                "水灭火 / 火烧木 / 木吸水 | list the shapes first",
                "Dry Grass hides Ant / Ant bites Bee and Cat / Bee stings Cat / Bee eats Dry Grass / Cat eats Dry Grass"
                        + " / Bee hums at Dog / Dog licks Ant | List the shapes first"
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
                "Fox fools Mayor, Mayor fines Hunter, and the loser Fox meets Hunter",
                "Fox meets Hunter but loses, fools Mayor",
                "Fox meets Hunter, loses, fools Mayor"
            })
    void aResultOutsideTheVerbIsNeverPassedOver(String line) {
        assertRefused("shapes: Fox, Mayor, Hunter / " + line + " / Hunter traps Fox", "Line 2: ", "not say plainly");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            Sadly Fox                    | 'Sadly Fox' was not understood
            Today Fox gladly eats Lizard | 'Today Fox gladly eats Lizard' was not understood
            (Fox wins)                   | '(Fox wins)' was not understood
            Lizard eats Fox today        | The shapes were taken to be Mayor, Hunter, Fox. Any other needs a rule against each
            Fox and Mayor eat Lizard     | 'Fox and Mayor eat Lizard' was not understood
            Fox is often tricked by Mayr | There is no shape 'Mayr'. Did you mean Mayor?
            Score 1 0                    | 'Score 1 0' names none of the shapes
            Fox beats fox                | Fox cannot beat itself
            """)
    void aStrayLineAfterAWholeTableIsNamed(String line, String message) {
        assertRefused(FOX + " / " + line, "Line 4: ", message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            Metal cuts Wood / Wood floats Fire / Fire melts Metl | Line 3: Did you mean Metal, where it says 'Metl'?
            Fox gores Wood / Wood floats Fire / Fire burns Box | Line 1: Did you mean Box, where it says 'Fox'?
            shape,beats / Fox,Maior / Mayor,Hunta / Hunter,Focks | Line 2: Did you mean Mayor, where it says 'Maior'?
            shapes: Ant, Bee, Cat, Dog / Ant bites Bee, Cta, Dog | Line 2: There is no shape 'Cta'. Did you mean Cat?
            Cat eats Rat / Rat bites Dog / Dog chases Cat / Bat bites Dog / Cat eats Bat | No rule decides Rat against Bat.
            shapes: Ant, Bee, Cat, Dog / Ant bites Bee and Cat / Dog bites Ant | No rule decides Bee against Cat,
            """)
    void onlyTheRarerOfTwoLikeSpellingsIsBlamed(String file, String start) {
        assertThatThrownBy(() -> parse(file)).hasMessageStartingWith(start);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            Fox tricks the old Mayor / Mayor fines Hunter / Hunter traps Dog | Line 1: In 'Fox tricks the old Mayor', is 'Fox' a shape? If so: No rule decides Fox against Hunter
            Fox always wins against the Mayor / Mayor fines Hunter / Hunter traps Dog | Line 3: In 'Hunter traps Dog', is 'Dog' a shape?
            Fox fools Mayor today / Mayor fines Hunter / Hunter traps Fox / Dog bites Fox / Mayor pats Dog | Line 1: 'Fox fools Mayor today' was not understood. As it was read: No rule decides Hunter against Dog.
            Fox tricks the old Mayor / Mayor fines Hunter / Hunter traps Fox / Dog bites Fox / Mayor pats Dog | No rule
            Fox beats Mayor (Hunter watches) / Mayor fines Hunter / Hunter traps Fox | Line 1: 'Fox beats Mayor (Hunter watches)' was not
            Fox tells a long tale to Mayor / Mayor tells a long tale to Fox | Line 2: 'Mayor tells a long tale to Fox' decides
            Cloud sends rain to Chain / Rain sends chain to Cloud / Chain sends cloud to Rain | Line 1: Every rule has a third
            """)
    void aLineIsBlamedBeforeTheTableOnlyWhereAWordIsInDoubt(String file, String start) {
        assertThatThrownBy(() -> parse(file)).hasMessageStartingWith(start);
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
        assertRefused(file, "Line 4: Is 'Dry Grass' one shape?");
    }

    @Test
    void theOrderLineIsSuggestedOnlyForAGuessAtAWin() {
        assertThatThrownBy(() -> parse("Fox loses to Mayor / Fox loses to Hunter / Hunter <- Mayor"))
                .hasMessage("Mayor is unbeatable: every shape must lose to another.");
    }

    @Test
    void thePlainFormIsShownWithNamesOrElseWithLetters() {
        assertRefused("Fox fools Mayor / Fox fools", "'A > B'");
        assertRefused("0 1 -1 / -1 0 1 / 1 -1 0", "'A > B'");
        assertRefused("Fox fools Mayor / Mayor cannot beat Fox", "'Mayor > Fox'");
    }

    @Test
    void aFaultInTheExactFormHasItsLine() {
        String top = "sps-rules 1: winner,verb,loser / shapes: A, B, C / ";

        assertRefused(top + "A,beats,B / oops", "Line 4: 'oops' is not winner,verb,loser");
        assertRefused(top + ",B", "Line 3: A name is missing");
    }
}
