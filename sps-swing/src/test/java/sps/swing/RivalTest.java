package sps.swing;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.stream.Stream;
import javax.swing.AbstractButton;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

@ExtendWith(OnEventThread.class)
class RivalTest {
    @TempDir
    Path home;

    private Desk against(String opponent, String length) {
        return new Desk(home, "--name", "Ann", "--opponent", opponent, "--seed", "1", "--until", length).click("Play");
    }

    @Test
    void theRivalExplainsEachRoundOnlyOnceItIsPlayed() {
        Desk desk = against("rival", "rounds:6");
        assertThat(desk.words()).noneMatch(text -> text.matches("The rival (expected|had).*"));
        assertThat(desk.keys("s").words()).contains("The rival had no real clue, and guessed.");
        assertThat(desk.keys("ssss").words()).anyMatch(text -> text.startsWith("The rival expected Stone: "));
        assertThat(desk.keys("s").words())
                .contains("Final score")
                .anyMatch(text -> text.startsWith("The rival expected"));
        assertThat(against("champion", "rounds:6").keys("sssss").words())
                .noneMatch(text -> text.matches("The rival (expected|had).*"));
    }

    @Test
    void theSaluteSaysHowOftenItWasRightAndTheReviewNamesTheLoop() {
        Desk desk = against("rival", "rounds:60").keys("sspxp".repeat(12));

        assertThat(desk.words()).anyMatch(text -> text.matches("The rival said what it expected in \\d+ rounds, .*"));
        assertThat(desk.keys("v").words())
                .containsSubsequence(
                        "You keep playing Stone, Stone, Paper, Scissors, Paper",
                        "How readable you were",
                        "Your next match",
                        "You were easy to read")
                .anyMatch(text -> text.matches("\\d\\d of 60"))
                .anyMatch(text -> text.startsWith("After your Scissors, a sharp opponent will expect Paper"))
                .noneMatch(text -> text.contains("luck"));
        assertThat(desk.click("Charts and odds").words())
                .containsSubsequence(
                        "The same shape again",
                        "What beats the last shape",
                        "What loses to the last shape",
                        "In this match, you did worse than luck explains");
        assertThat(desk.click("Summary").words()).contains("Your next match");
    }

    @Test
    void theSaluteCountsEarlierEveningsAndALossOffersNobody() {
        against("frequency", "rounds:6").keys("ssssss");
        Desk desk = against("frequency", "rounds:6").keys("ssssss");

        assertThat(desk.words()).containsSequence("Matches so far", "Ann won 0", "Counter won 2");
        assertThat(desk.buttons()).noneMatch(button -> button.startsWith("Try"));
    }

    @Test
    void aWinOffersTheNextOneUpAndIsMarkedForItsPlayerAlone() {
        // After two Stones it plays Paper three times at least.
        Desk desk = against("frequency", "rounds:10").keys("sssxxxspxs");
        assertThat(desk.words()).anyMatch(text -> text.startsWith("Congratulations, Ann! You win"));
        assertThat(desk.buttons()).contains("Rematch");
        assertThat(desk.words()).noneMatch(text -> text.startsWith("Top of the ladder"));
        assertThat(desk.keys("u").words()).contains("Round 1", "Ann", "Pattern spotter");

        Desk welcome = new Desk(home);
        assertThat(about(welcome, "Counter")).endsWith("You have beaten it.");
        assertThat(about(welcome, "Random")).doesNotContain("beaten");
        assertThat(about(welcome.fill("Name", "Bo"), "Counter")).doesNotContain("beaten");
    }

    @Test
    void aWinOverTheRivalEndsTheClimb() {
        // It opens alike for one seed, so one of the three shapes wins.
        assertThat(Stream.of("s", "p", "x")
                        .map(key -> new Desk(
                                        home, "--no-save", "--opponent", "rival", "--seed", "1", "--until", "rounds:1")
                                .click("Play")
                                .keys(key)
                                .words()))
                .filteredOn(words -> words.stream().anyMatch(text -> text.startsWith("Top of the ladder!")))
                .singleElement()
                .matches(words -> words.stream().anyMatch(text -> text.startsWith("Congratulations")));
    }

    private static String about(Desk desk, String tile) {
        return Parts.named(desk.content, AbstractButton.class, tile)
                .getAccessibleContext()
                .getAccessibleDescription();
    }
}
