package sps.swing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.swing.ButtonModel;
import javax.swing.JComponent;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sps.core.game.Game;
import sps.core.play.Duel.Side;
import sps.core.records.HallOfFame;
import sps.core.rules.Rules;
import sps.swing.flow.DuelKeys;
import sps.swing.match.ShapeButton;

@ExtendWith(OnEventThread.class)
class DuelTest {
    @TempDir
    Path home;

    private Desk duel(String... options) {
        String[] args = Stream.concat(
                        Stream.of("--no-animation", "--name", "Ann", "--versus", "Bob"), Stream.of(options))
                .toArray(String[]::new);
        return new Desk(home, args).click("Play");
    }

    /** Every pixel, and all that a screen reader is told or could ask, once somebody has chosen. */
    private static List<Object> perceived(Desk desk, Consumer<Desk> choice) {
        List<Object> seen = new ArrayList<>();
        for (JComponent part : Parts.visible(desk.content, JComponent.class)) {
            Optional.ofNullable(part.getAccessibleContext())
                    .ifPresent(context -> context.addPropertyChangeListener(event -> {
                        if (event.getNewValue() instanceof String words) {
                            seen.add(words);
                        }
                    }));
        }
        choice.accept(desk);
        seen.add(pixels(desk));
        for (JComponent part : Parts.visible(desk.content, JComponent.class)) {
            Optional.ofNullable(part.getAccessibleContext())
                    .ifPresent(context -> seen.add(context.getAccessibleName()
                            + context.getAccessibleDescription()
                            + context.getAccessibleStateSet()));
        }
        return seen;
    }

    @ParameterizedTest
    @CsvSource({"a,s,d", "j,k,l"})
    void nothingTellsOneKeyFromAnother(String scissors, String paper, String stone) {
        assertThat(perceived(duel(), desk -> desk.keys(scissors)))
                .isEqualTo(perceived(duel(), desk -> desk.keys(paper)))
                .isEqualTo(perceived(duel(), desk -> desk.keys(stone)))
                .isNotEqualTo(perceived(duel(), desk -> desk.keys("")));
    }

    @Test
    void nothingTellsOneClickOrTypedNameFromAnother() {
        assertThat(perceived(duel().click("Ann: Use the mouse"), desk -> desk.click("Paper")))
                .isEqualTo(perceived(duel().click("Ann: Use the mouse"), desk -> desk.click("Stone")));
        String table = Desk.largestTable(home).toString();
        assertThat(perceived(
                        duel("--rules", table).press("ENTER"),
                        desk -> desk.enter("Shape to play, unseen", "amber axe")))
                .isEqualTo(perceived(
                        duel("--rules", table).press("ENTER"),
                        desk -> desk.enter("Shape to play, unseen", "jade whale")));
    }

    @Test
    void aShapeHasNoFixedPlaceUnderThePointerAndNeverTakesTheFocus() {
        Desk desk = duel();
        Set<String> leftmost = new HashSet<>();
        for (int turn = 0; turn < 100; turn++) {
            List<ShapeButton> pad = Parts.visible(desk.click("Bob: Use the mouse").content, ShapeButton.class);
            assertThat(pad).hasSize(3).noneMatch(ShapeButton::isFocusable);
            leftmost.add(pad.get(0).getAccessibleContext().getAccessibleName());
            desk.click("Back");
        }
        assertThat(leftmost).hasSize(3);
    }

    @Test
    void aShapeDoesNotLightUpUnderThePointerOrWhenItIsPressed() {
        Desk desk = duel().click("Ann: Use the mouse");
        ButtonModel paper =
                Parts.named(desk.content, ShapeButton.class, "Paper").getModel();
        int atRest = pixels(desk);
        paper.setRollover(true);
        assertThat(pixels(desk)).isEqualTo(atRest);
        paper.setArmed(true);
        paper.setPressed(true);
        assertThat(pixels(desk)).isEqualTo(atRest);
    }

    private static int pixels(Desk desk) {
        return Arrays.hashCode(Parts.paint(desk.content, 800, 560, 1).getRGB(0, 0, 800, 560, null, 0, 800));
    }

    @Test
    void aMistypedShapeIsNotEchoed() {
        Desk desk = duel("--rules", Desk.largestTable(home).toString())
                .press("ENTER")
                .enter("Shape to play, unseen", "ambr axe");
        assertThat(desk.words()).contains("Choose again").noneMatch(text -> text.contains("ambr"));
    }

    @Test
    void eitherChoosesFirstAndTheFirstChoiceStands() {
        Desk desk = duel().keys("l");
        assertThat(desk.words()).contains("Bob has chosen", "Your move, Ann.");
        assertThat(desk.keys("js").words()).contains("Ann wins the round", "Paper wraps Stone", "Round 1");
        assertThat(desk.keys("a").words()).contains("Ann has chosen", "Round 2").doesNotContain("Paper wraps Stone");
        assertThat(desk.keys("L").words()).contains("Bob wins the round", "Ann: 1, Bob: 1, Draws: 0");
    }

    @Test
    void aSlipOntoQLeavesNothing() {
        assertThat(duel().keys("ajqgh").words()).contains("A draw");
    }

    @ParameterizedTest
    @ValueSource(strings = {"standard", "well", "lizard-spock", "rps-7"})
    void everyShapeHasAKeyOnEachSideAndNoneOfThemAnswersTheSalute(String table) {
        Game game = Game.classic().withRules(Rules.named(table));
        assertThat(Stream.of(Side.values()).flatMap(side -> DuelKeys.of(side, game).stream()))
                .hasSize(2 * game.choices().size())
                .doesNotHaveDuplicates()
                .doesNotContain("Y", "N", "R", "V");
    }

    @Test
    void aDuelIsContinuedKeptForBothAndStaysOutOfTheHallOfFame() throws IOException {
        duel("--until", "wins:2").keys("ak").keys("alsj");
        duel("--until", "wins:2").keys("al").keys("d").press("ESCAPE");
        Desk desk = new Desk(home);
        assertThat(desk.words()).contains("Ann against Bob");
        assertThat(desk.click("Continue").keys("al").words())
                .anyMatch(text -> text.startsWith("Congratulations, Bob! You win"));
        assertThat(desk.click("Players").rows()).containsExactly("Ann|0|0|2|0|5|Open", "Bob|2|0|0|0|5|Open");
        assertThat(HallOfFame.in(home).read().boards()).isEmpty();
    }

    @Test
    void aFriendIsPickedOnTheWelcomeAndNeedsANameOfTheirOwn() {
        Desk desk = new Desk(home, "--name", "Ann", "--game", "menu", "--seed", "1", "--prove").click("Friends");
        assertThat(desk.fill("Friend’s name", "ANN").click("Play").words())
                .anyMatch(text -> text.contains("two names"));
        assertThat(desk.fill("Friend’s name", "Bob").click("Play").words()).contains("Classic · against Bob");
    }

    @Test
    void theMouseStaysChosenSoThatARoundTakesTwoClicks() {
        Desk desk = duel().click("Ann: Use the mouse")
                .click("Paper")
                .click("Bob: Use the mouse")
                .click("Stone");

        assertThat(desk.click("Paper").click("Stone").words()).contains("Ann: 2, Bob: 0, Draws: 0");
    }

    @Test
    void aSecondTapOnTheLastMoveLeavesTheSalute() {
        Desk desk = duel("--rules", "lizard-spock", "--until", "wins:1");
        assertThat(desk.words()).contains("Rock", "Paper", "Scissors", "Lizard", "Spock");

        assertThat(desk.keys("uaa").words()).anyMatch(text -> text.startsWith("Congratulations, Ann! You win"));
        assertThat(desk.keys("n").words()).anyMatch(text -> text.startsWith("Lizard Spock · against Bob"));
    }

    @Test
    void theFinalTableHasARowForEachPerson() {
        Desk desk = duel("--until", "wins:1").keys("ak");
        List.of("Cy", "Di", "Ed")
                .forEach(name -> desk.keys("y").enter("Name", name).keys("al"));

        assertThat(desk.keys("n").rows())
                .startsWith("1|Bob|3|0|1|+2|BEST", "2|Ann|1|0|0|+1|", "3|Cy|0|0|1|-1|")
                .hasSize(5);
    }
}
