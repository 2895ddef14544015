package sps.core.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static sps.core.Plays.CLASSIC;

import com.google.common.testing.EqualsTester;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sps.core.Plays;
import sps.core.Tables;

class RulesTest {
    private final Rules standard = Rules.named("standard");
    private final Shape rock = standard.shape("rock");
    private final Shape paper = standard.shape("paper");
    private final Shape scissors = standard.shape("scissors");

    @Test
    void eachShapeBeatsOneAndLosesToTheOther() {
        assertThat(standard.outcome(scissors, paper)).isEqualTo(Outcome.WIN);
        assertThat(standard.outcome(paper, rock)).isEqualTo(Outcome.WIN);
        assertThat(standard.outcome(scissors, rock)).isEqualTo(Outcome.LOSS);
        assertThat(standard.outcome(rock, rock)).isEqualTo(Outcome.DRAW);
        assertThat(standard.counters(rock)).containsExactly(paper);
    }

    @Test
    void onlyAWinnerHasAVerb() {
        assertThat(standard.verb(rock, scissors)).isEqualTo("breaks");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> standard.verb(scissors, rock))
                .withMessage("Scissors does not beat Rock");
    }

    @ParameterizedTest
    @ValueSource(strings = {"R", "r", " rock ", "ROCK", "Stone", "\uFEFFrock\r"})
    void aShapeIsFoundByKeyNameOrAlias(String typed) {
        assertThat(standard.find(typed)).contains(rock);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "rp", "rocket", "ro ck", "q", "1", "r\033"})
    void anythingElseIsNotFound(String typed) {
        assertThat(standard.find(typed)).isEmpty();
    }

    @Test
    void caseIsTheSameInATurkishLocale() {
        Locale before = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag("tr"));
        try {
            assertThat(Rules.named("LIZARD-SPOCK").shape("SCISSORS").id()).isEqualTo("scissors");
            assertThat(standard.find("SCİSSORS")).contains(scissors);
        } finally {
            Locale.setDefault(before);
        }
    }

    @Test
    void stoneGoesByRockUnlessThereIsARockToo() {
        assertThat(Plays.CLASSIC.shape("rock").name()).isEqualTo("Stone");
        assertThat(Plays.CLASSIC.shape("stone").id()).isEqualTo("rock");
        Rules both = Tables.table(List.of("Stone", "Rock", "Dry Grass"), 0);
        assertThat(both.shapes()).extracting(Shape::id).containsExactly("stone", "rock", "dry-grass");
        assertThat(both.shapes()).allMatch(shape -> both.shape(shape.id()).equals(shape));
    }

    @Test
    void aTableBuiltTwiceAcceptsEithersShapesAndNoOtherTables() {
        assertThat(Rules.named("standard").outcome(paper, rock)).isEqualTo(Outcome.WIN);
        Shape foreign = Plays.CLASSIC.shape("paper");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> standard.outcome(rock, foreign))
                .withMessage("Paper belongs to another table than Rules[Rock, Paper, Scissors]");
        assertThatIllegalArgumentException().isThrownBy(() -> standard.outcome(foreign, rock));
        assertThatIllegalArgumentException().isThrownBy(() -> standard.counters(foreign));
    }

    @Test
    void tablesAndShapesAreEqualByValue() {
        new EqualsTester()
                .addEqualityGroup(standard, Rules.named(" Standard "))
                .addEqualityGroup(Plays.CLASSIC)
                .addEqualityGroup(paper, Rules.named("standard").shape("p"))
                .addEqualityGroup(rock)
                .addEqualityGroup(Plays.CLASSIC.shape("p"))
                .testEquals();
        assertThat(standard).doesNotHaveSameHashCodeAs(Plays.CLASSIC);
        assertThat(paper).doesNotHaveSameHashCodeAs(rock).doesNotHaveSameHashCodeAs(Plays.CLASSIC.shape("p"));
    }

    @ParameterizedTest
    @CsvSource({
        "lizard-spock, 2, Rock Scissors Lizard Paper Spock",
        "rps-7, 3, Rock Fire Scissors Sponge Paper Air Water"
    })
    void inARingEachShapeBeatsTheNextFewWithAVerbOfItsOwn(String name, int reach, String order) {
        Rules ring = Rules.named(name);
        List<Shape> shapes = ring.shapes();
        assertThat(shapes).extracting(Shape::name).containsExactly(order.split(" "));
        List<String> verbs = new ArrayList<>();
        for (Shape winner : shapes) {
            for (int step = 1; step <= reach; step++) {
                verbs.add(ring.verb(winner, shapes.get((winner.index() + step) % shapes.size())));
            }
        }
        assertThat(verbs).doesNotHaveDuplicates().doesNotContain("beats");
        assertThat(ring.isBalanced()).isTrue();
    }

    @Test
    void theWellLosesOnlyToPaperAndUnbalancesTheTable() {
        Rules well = Rules.named("well");
        assertThat(well.counters(well.shape("well"))).extracting(Shape::name).containsExactly("Paper");
        assertThat(well.counters(well.shape("rock"))).extracting(Shape::name).containsExactly("Paper", "Well");
        assertThat(well.isBalanced()).isFalse();
    }

    @Test
    void everyBuiltInNameOpensAndAnotherGetsASuggestion() {
        assertThat(Rules.builtInNames().stream().map(Rules::named).distinct()).hasSize(4);
        assertThatThrownBy(() -> Rules.named("wel")).hasMessageContaining("Did you mean well?");
        assertThatThrownBy(() -> standard.shape("papre"))
                .isInstanceOf(InvalidInputException.class)
                .hasMessage("There is no shape 'papre'. Did you mean Paper? Choose from Rock, Paper, Scissors.");
    }

    @Test
    void theTextHasAFixedLayout() {
        assertThat(standard.text())
                .isEqualTo("shapes: Rock (R), Paper (P), Scissors (S)\n"
                        + "Rock breaks Scissors\nPaper covers Rock\nScissors cut Paper\n");
    }

    @ParameterizedTest
    @CsvSource({
        "✊ 👊 🪨 ✊🏿 👊🏽, rock",
        "✋ 🖐 🖐️ 📄 ✋🏻 🖐🏾, paper",
        "✌️ ✌ ✂️ ✂ ✌🏼, scissors",
        "🦎, lizard",
        "🖖 🖖🏽, spock"
    })
    void anEmojiIsAMoveOnTablesThatHaveItsShape(String emoji, String id) {
        for (String one : emoji.split(" ", -1)) {
            assertThat(Rules.named("lizard-spock").find(" " + one).map(Shape::id))
                    .contains(id);
            assertThat(CLASSIC.find(one)).isEqualTo(CLASSIC.find(id));
        }
    }

    @Test
    void aTablesOwnNamesWinOverEmoji() {
        Rules rules = Rules.parse("shapes: ✊, Rock, Paper\n✊ beats Rock\nRock beats Paper\nPaper beats ✊");

        assertThat(Stream.of("✊", "✊🏽", "🪨").map(typed -> rules.shape(typed).name()))
                .containsExactly("✊", "✊", "Rock");
    }

    @Test
    void aSlipIsTakenForTheNearestShapeOnlyIfOneIsNear() {
        Rules standard = Rules.named("standard");

        assertThat(standard.nearest("papr")).contains(standard.shape("paper"));
        assertThat(standard.nearest("elephant")).isEmpty();
    }

    @Test
    void aNameOrAnIdIsFoundAfterAChangeOfCaseHasChangedItsLetters() {
        Rules rules = Rules.parse("shapes: Große See, İp, Fuß\nGroße See beats İp\nİp beats Fuß\nFuß beats Große See");

        assertThat(List.of("GROSSE SEE", "GROSSE-SEE", "i\u0307p", "FUSS"))
                .extracting(typed -> rules.shape(typed).index())
                .containsExactly(0, 0, 1, 2);
    }
}
