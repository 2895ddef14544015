package sps.core.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static sps.core.Plays.CLASSIC;
import static sps.core.Plays.transcript;

import java.util.List;
import java.util.Random;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import sps.core.Tables;
import sps.core.rules.InvalidInputException;
import sps.core.rules.Rules;
import sps.core.rules.Shape;

class RoundsTextLawsTest {
    private static Transcript anyRounds(Rules rules, int rounds, long seed) {
        List<Shape> shapes = new Random(seed)
                .ints(2L * rounds, 0, rules.shapes().size())
                .mapToObj(rules.shapes()::get)
                .toList();
        return Transcript.of(rules, shapes.subList(0, rounds), shapes.subList(rounds, 2 * rounds));
    }

    private static void assertRefused(Rules rules, String text, String... cause) {
        assertThatThrownBy(() -> Transcript.parse(rules, text))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContainingAll(cause);
    }

    @Example
    void theTextIsPairsOfIdsWithThePlayerFirst() {
        assertThat(transcript("PX", "SS").text()).isEqualTo("paper,rock scissors,rock");
        assertThat(transcript("PX", "SS").opposite().text()).isEqualTo("rock,paper rock,scissors");
        assertRefused(CLASSIC, "paper,rock rock", "Round 2, 'rock', is not two shape ids");
        assertRefused(CLASSIC, "rock,rock,rock", "Round 1", "is not two shape ids");
    }

    @Property(seed = "1")
    void itReadsBackEqualOnAnyTableHoweverItIsWrapped(
            @ForAll(supplier = Tables.class) Rules rules, @ForAll @IntRange(max = 30) int rounds, @ForAll long seed) {
        Transcript played = anyRounds(rules, rounds, seed);

        assertThat(Transcript.parse(rules, played.text())).isEqualTo(played);
        assertThat(Transcript.parse(rules, "\uFEFF" + played.text().replace(" ", " \r\n") + "\n"))
                .isEqualTo(played);
    }

    @Property(seed = "2")
    void aStrayOrLostCharacterIsRefusedWithItsRound(
            @ForAll @IntRange(min = 1, max = 30) int rounds, @ForAll long seed) {
        String text = anyRounds(CLASSIC, rounds, seed).text();
        int at = new Random(seed).nextInt(text.length());
        String before = text.substring(0, at);
        String round = "Round " + before.split(" ", -1).length + ", ";

        assertRefused(CLASSIC, before + text.substring(at + 1), round);
        assertRefused(CLASSIC, before + "#" + text.substring(at), round);
    }

    @Property(seed = "3")
    void anotherTablesRoundsAreRefused(@ForAll(supplier = Tables.class) Rules rules, @ForAll long seed) {
        Rules other = Rules.parse("Aurochs beats Basilisk\nBasilisk beats Chimaera\nChimaera beats Aurochs");

        assertRefused(other, anyRounds(rules, 3, seed).text(), "Round 1", "another table");
    }
}
