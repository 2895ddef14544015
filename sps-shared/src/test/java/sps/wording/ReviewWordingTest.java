package sps.wording;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sps.core.play.Transcript;
import sps.core.review.BothSides;
import sps.core.rules.Rules;
import sps.core.rules.Shape;

class ReviewWordingTest {
    private static final Rules RULES = Rules.named("standard");

    private static final String EVEN = "rrrprrsrpprpsrsprsspppspsssrrp";

    private static ReviewWording words(String own, String other) {
        return new ReviewWording(BothSides.of(Transcript.of(
                RULES, shapes(own), shapes(other.repeat(own.length()).substring(0, own.length())))));
    }

    private static List<Shape> shapes(String keys) {
        return keys.chars()
                .mapToObj(key -> RULES.shape(Character.toString(key)))
                .toList();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            rrrrrrrr     | p    | You keep playing Rock | Play Rock less often. | You were easy to read
            rrrrrrrr     | s    | You keep playing Rock | Play Rock less often. | You were easy to read, but came out ahead
            rrprrprrpr   | p    | You keep playing Rock, Rock, Paper | Break the loop: pick each shape afresh. | You were easy to read
            rpprs        | r    | Too few rounds to tell | Play some more rounds, and look again. | Too few rounds to tell
            rpprs        | psspr | The other side won by more than luck | Play some more rounds, and look again. | The other side won by more than luck
            """)
    void oneSentenceAndOneThingToDoLead(String own, String other, String headline, String tip, String verdict) {
        ReviewWording words = words(own, other);

        assertThat(List.of(words.headline(), words.tip(), words.verdict())).containsExactly(headline, tip, verdict);
    }

    @Test
    void withoutAHabitTheVerdictLeads() {
        assertThat(words(EVEN, EVEN))
                .returns("Nothing gave you away", ReviewWording::headline)
                .returns("Keep mixing your shapes.", ReviewWording::tip);
    }

    @ParameterizedTest
    @CsvSource({"s, You did better", "r, Luck could explain", "p, You did worse"})
    void luckHasAVerdict(String other, String verdict) {
        assertThat(words("rrrr", other).luckVerdict()).startsWith(verdict);
    }

    @Test
    void aLeadThatCameOfTheOtherSidesPoorShapesIsNotPutDownToLuck() {
        Rules well = Rules.named("well");
        List<Shape> best = IntStream.range(0, 90)
                .mapToObj(round -> well.shapes().get(1 + round % 3))
                .toList();
        Transcript played = Transcript.of(well, best, Collections.nCopies(90, well.shape("rock")));

        assertThat(new ReviewWording(BothSides.of(played)).luckVerdict()).startsWith("The other side did worse");
    }

    @Test
    void aLoadedComputerIsFoundOut() {
        assertThat(words(EVEN, "p").otherSide()).startsWith("Favours Paper: 30 of 30 rounds");
        assertThat(words(EVEN, "s" + EVEN).otherSide()).startsWith("Tends to copy your last shape: 29 of 29");
        assertThat(words(EVEN, EVEN).otherSide()).startsWith("No habit");
        assertThat(words("rr", "p").otherSide()).contains("too few");
    }
}
