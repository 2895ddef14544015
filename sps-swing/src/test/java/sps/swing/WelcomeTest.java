package sps.swing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import javax.accessibility.AccessibleContext;
import javax.swing.JTextField;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sps.core.game.Opponent;
import sps.core.records.HallOfFame;
import sps.swing.flow.OpponentWording;

@ExtendWith(OnEventThread.class)
class WelcomeTest {
    private static final String WAY_BACK = "The match is kept. To go on, press Continue on the welcome screen.";

    @TempDir
    Path home;

    private Desk unfolded(String... args) {
        return new Desk(home, args).click("More options");
    }

    private void play(String keys, String... args) {
        new Desk(home, args).click("Play").keys(keys);
    }

    @Test
    void itAsksOnlyWhoIsPlayingAndAgainstWhom() {
        Desk desk = new Desk(home);
        assertThat(Parts.visible(desk.content.front().body(), JTextField.class)).hasSize(1);
        assertThat(desk.buttons())
                .endsWith(
                        "Random", "Counter", "Pattern spotter", "Champion", "Rival", "Friends", "More options", "Play");
    }

    @Test
    void optionsThatAreFoldedAwayAreToldAndObeyed() {
        Desk desk = new Desk(home, "--game", "quick", "--seed", "42", "--prove", "--no-save");
        assertThat(desk.words()).contains("Quick game · seed 42 · sealed choices · nothing is kept");
        assertThat(desk.click("Play").words()).contains("Quick · against Random · seed 42", "Round 1 sealed");
    }

    @Test
    void everyOpponentCanBePickedAndPlayed() {
        for (Opponent opponent : Opponent.builtIn()) {
            String title = OpponentWording.title(opponent.spec());
            Desk desk = unfolded("--opponent", "script:paper");
            if (desk.buttons().contains(title)) {
                desk.click(title);
            } else {
                desk.pick("Opponent", opponent.spec());
            }
            assertThat(desk.click("Play").keys("s").words()).contains(title, "Classic · against " + title);
        }
    }

    @Test
    void onlyAnOpponentWithHabitsCanBeOutguessed() {
        Desk desk = new Desk(home);
        assertThat(desk.words()).noneMatch(text -> text.contains("outguess"));
        assertThat(desk.click("Champion").words()).contains("Can you outguess the computer?");
    }

    @Test
    void onlyTheFirstMatchAgainstTheRivalSaysHowToBeForgotten() {
        Desk desk = new Desk(home, "--until", "rounds:1").click("Rival");
        assertThat(desk.click("Play").words()).anyMatch(text -> text.contains("To be forgotten"));
        assertThat(desk.keys("sr").words()).contains("Round 1").noneMatch(text -> text.contains("To be forgotten"));
    }

    @Test
    void oneKeyLeadsHomeWithTheOpponentPickedAndTheMatchWaiting() {
        Desk desk =
                new Desk(home, "--name", "Ann").click("Champion").click("Play").keys("sqh");

        assertThat(desk.buttons()).contains("Continue");
        assertThat(desk.click("Play").words()).contains("Classic · against Champion");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Classic", "Quick", "Menu"})
    void noEntryAppearsTwice(String game) {
        Desk desk = unfolded().click(game);
        assertThat(desk.entries("Length")).hasSizeGreaterThan(5).doesNotHaveDuplicates();
        assertThat(desk.entries("Opponent")).doesNotContainAnyElementsOf(desk.buttons());
        assertThat(desk.entries("Rules")).hasSize(game.equals("Quick") ? 4 : 5);
    }

    @Test
    void theStandardTableBecomesTheGamesOwnInQuick() {
        Desk desk = unfolded("--rules", "standard").click("Quick");
        assertThat(desk.picked("Rules")).isEqualTo("Rock Paper Scissors, 3 shapes");
        assertThat(desk.click("Classic")
                        .pick("Rules", "Rock Paper Scissors, 3 shapes")
                        .words())
                .anyMatch(text -> text.contains("R for Rock"));
    }

    @Test
    void aBadSeedIsExplainedAtItsFieldUntilItIsPutRight() {
        Desk desk = unfolded("--game", "menu")
                .fill("Seed", "4294967296")
                .click("Fewer options")
                .click("Play");
        AccessibleContext seed =
                Parts.named(desk.content, JTextField.class, "Seed").getAccessibleContext();
        assertThat(seed.getAccessibleDescription()).contains("4294967295");
        assertThat(desk.words()).contains(seed.getAccessibleDescription());
        assertThat(desk.click("Quick").words()).noneMatch(text -> text.contains("4294967295"));
        assertThat(desk.click("Play").words()).contains("Quick · against Random · seed 4294967296");
    }

    @Test
    void anyLengthAndScriptCanBeTyped() {
        Desk desk = unfolded()
                .pick("Length", "Other…")
                .fill("Other length", "wins:x")
                .click("Play");
        assertThat(desk.words()).anyMatch(text -> text.contains("whole number"));
        desk.fill("Other length", "wins:1").pick("Opponent", "Script…").fill("Script", "script:paper");
        assertThat(desk.click("Play").keys("x").words())
                .anyMatch(text -> text.startsWith("Congratulations, Player 1! You win"));
    }

    @Test
    void theInstructionsAndButtonsFollowTheTable() {
        Desk desk = unfolded().pick("Rules", "Lizard Spock, 5 shapes");
        assertThat(desk.words()).anyMatch(text -> text.contains("K for Spock"));
        assertThat(desk.click("Play").click("Spock, key K").words())
                .anyMatch(text -> text.contains(" Spock") || text.startsWith("Spock "));
        assertThat(desk.click("Rules").rows())
                .containsExactly(
                        "Rock breaks Scissors|Wins",
                        "Rock crushes Lizard|Wins",
                        "Paper covers Rock|Loses",
                        "Spock vaporizes Rock|Loses");
    }

    @Test
    void theLastNameIsFilledInUnlessAFlagGivesOneOrNothingWasKept() {
        play("sq", "--name", "Ann");
        play("sq", "--name", "Secret", "--no-save");
        assertThat(new Desk(home).text("Name")).isEqualTo("Ann");
        assertThat(new Desk(home, "--name", "Bob").text("Name")).isEqualTo("Bob");
    }

    @Test
    void aKnownNameIsPickedAndTypingNarrowsThem() {
        List.of("Ann", "Anders", "Bob").forEach(name -> play("sq", "--name", name));
        Desk desk = new Desk(home).fill("Name", "an");
        assertThat(desk.buttons()).contains("Name: Ann", "Name: Anders").doesNotContain("Name: Bob");
        assertThat(desk.click("Name: Anders")
                        .click("Play")
                        .keys("qy")
                        .click("Name: Bob")
                        .text("Name"))
                .isEqualTo("Bob");
    }

    @Test
    void aMatchThatIsLeftIsContinuedAndFinishedOnce() throws IOException {
        Desk left = new Desk(home, "--name", "Ann", "--opponent", "script:scissors,paper")
                .click("Play")
                .keys("sxsq");
        assertThat(left.words()).contains(WAY_BACK);
        Desk desk = new Desk(home);
        assertThat(desk.words()).contains("Ann against Script", "Left at 6 – 0 after 3 rounds");
        assertThat(desk.click("Continue").words()).contains("Round 4", "Wins: 3, Losses: 0, Draws: 0");
        assertThat(desk.keys("xs").words()).anyMatch(text -> text.startsWith("Congratulations, Ann! You win"));
        assertThat(desk.keys("n").click("Home").buttons()).doesNotContain("Continue");
        assertThat(desk.words()).noneMatch(text -> text.contains("Read as"));
        assertThat(HallOfFame.in(home).read().boards().get(0).entries()).hasSize(1);
    }

    @Test
    void continueOffersTheNamedPersonsMatchFirst() {
        play("sq", "--name", "Ann");
        play("sq", "--name", "Bob");
        assertThat(new Desk(home).fill("Name", "ann").words()).contains("Ann against Random");
        assertThat(new Desk(home).fill("Name", "Cy").words()).contains("Bob against Random");
    }

    @Test
    void aRunThatKeepsNothingPromisesNoWayBack() {
        play("sq", "--name", "Ann");
        Desk desk = new Desk(home, "--no-save");
        assertThat(desk.buttons()).doesNotContain("Continue");
        assertThat(desk.click("Play").keys("sq").words()).doesNotContain(WAY_BACK);
    }

    @Test
    void aMatchIsKeptWhenTheWindowGoesWithAPageOverIt() {
        new Desk(home, "--name", "Ann", "--opponent", "script:paper")
                .click("Play")
                .keys("x")
                .click("Rules")
                .content
                .leave();
        assertThat(new Desk(home).words()).contains("Left at 2 – 0 after 1 round");
    }
}
