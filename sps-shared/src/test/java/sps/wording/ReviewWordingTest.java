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
        return new ReviewWording(
                BothSides.of(Transcript.of(
                        RULES, shapes(own), shapes(other.repeat(own.length()).substring(0, own.length())))),
                false);
    }

    private static List<Shape> shapes(String keys) {
        return keys.chars()
                .mapToObj(key -> RULES.shape(Character.toString(key)))
                .toList();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            rrrrrrrr     | p    | You keep playing Rock | A sharp opponent will expect Rock | You were easy to read
            rrrrrrrr     | s    | You keep playing Rock | A sharp opponent will expect Rock | You were easy to read, but came out ahead
            rrprrprrpr   | p    | You keep playing Rock, Rock, Paper | After your Paper, a sharp opponent will expect Rock | You were easy to read
            rpprs        | r    | Too few rounds to tell | Play some more rounds, and look again. | Too few rounds to tell
            rpprs        | psspr | The other side won by more than luck | Play some more rounds, and look again. | The other side won by more than luck
            """)
    void oneSentenceAndOneThingToDoLead(String own, String other, String headline, String tip, String verdict) {
        ReviewWording words = words(own, other);

        assertThat(List.of(words.headline(), words.verdict())).containsExactly(headline, verdict);
        assertThat(words.tip()).startsWith(tip);
    }

    @Test
    void withoutAHabitTheVerdictLeads() {
        assertThat(words(EVEN, EVEN))
                .returns("Nothing gave you away", ReviewWording::headline)
                .returns("Keep mixing your shapes.", ReviewWording::tip);
    }

    @ParameterizedTest
    @CsvSource({"s, you did better", "r, luck could explain", "p, you did worse"})
    void luckHasAVerdict(String other, String verdict) {
        assertThat(words("rrrr", other).luckVerdict()).startsWith("In this match, " + verdict);
    }

    @Test
    void aLeadThatCameOfTheOtherSidesPoorShapesIsNotPutDownToLuck() {
        Rules well = Rules.named("well");
        List<Shape> best = IntStream.range(0, 90)
                .mapToObj(round -> well.shapes().get(1 + round % 3))
                .toList();
        Transcript played = Transcript.of(well, best, Collections.nCopies(90, well.shape("rock")));

        assertThat(new ReviewWording(BothSides.of(played), false).luckVerdict()).contains("the other side did worse");
    }

    @Test
    void overAllMatchesItIsPlainWhichScoreAndWhoseHabit() {
        ReviewWording words = new ReviewWording(words("rrpr", "srsr").sides(), true);

        assertThat(words.luckVerdict()).isEqualTo("Over all matches, luck could explain the score");
        assertThat(words.odds()).startsWith("You won as many rounds as you lost. Random play");
        assertThat(words.otherSide()).startsWith("The other side is all your opponents, taken as one.");
        assertThat(words("rrr", "p").odds()).startsWith("You won 3 rounds fewer than you lost.");
    }

    @Test
    void whoeverCanBeReadIsToldSoThoughNoHabitHasAName() {
        String own = EVEN.substring(0, 27).repeat(10);

        assertThat(words(own, own))
                .returns("Your last shapes give away your next", ReviewWording::headline)
                .returns("You were easy to read", ReviewWording::verdict)
                .returns("Pick each shape afresh, as if you threw a die.", ReviewWording::tip);
    }

    @Test
    void aLoadedComputerIsFoundOut() {
        assertThat(words(EVEN, "p").otherSide()).startsWith("The other side favours Paper: 30 of 30 rounds");
        assertThat(words(EVEN, "s" + EVEN).otherSide())
                .startsWith("The other side tends to copy your last shape: 29 of 29");
        assertThat(words(EVEN, EVEN).otherSide()).isEqualTo("The other side showed no habit.");
        assertThat(words("rr", "p").otherSide())
                .isEqualTo("It is too soon to tell whether the other side has a habit.");
    }
}
