package sps.swing;

import static java.awt.event.KeyEvent.VK_DOWN;
import static java.awt.event.KeyEvent.VK_ENTER;
import static java.awt.event.KeyEvent.VK_ESCAPE;
import static java.awt.event.KeyEvent.VK_F1;
import static java.awt.event.KeyEvent.VK_F2;
import static java.awt.event.KeyEvent.VK_F3;
import static java.awt.event.KeyEvent.VK_F5;
import static java.awt.event.KeyEvent.VK_Q;
import static java.awt.event.KeyEvent.VK_RIGHT;
import static java.awt.event.KeyEvent.VK_S;
import static java.awt.event.KeyEvent.VK_SPACE;
import static java.awt.event.KeyEvent.VK_TAB;
import static java.awt.event.KeyEvent.VK_UP;
import static java.awt.event.KeyEvent.VK_Y;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.formdev.flatlaf.FlatLaf;
import com.formdev.flatlaf.util.UIScale;
import com.google.common.collect.Iterables;
import com.google.common.hash.Hashing;
import java.awt.Dimension;
import java.awt.Toolkit;
import java.awt.Window;
import java.awt.datatransfer.DataFlavor;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import javax.swing.JFileChooser;
import javax.swing.JTable;
import javax.swing.JTextField;
import javax.swing.SwingUtilities;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sps.core.records.HallOfFame;
import sps.swing.theme.Ink;
import sps.swing.widget.Switch;

@Tag("window")
class WindowIT {
    @TempDir
    Path home;

    @Test
    void aWholeEveningOfClassicNeedsNoMouse() throws Exception {
        try (Player player = new Player(home, "--opponent", "script:scissors")) {
            player.type("ann\n").sees("Your turn").type("r").sees("Stone is S");
            player.type("s\n").sees("Stone blunts Scissors").sees("Round 1");
            player.press(VK_F1).sees("Who beats whom").press(VK_ESCAPE).sees("Round 1");
            player.type("sssxs").sees("Congratulations, ann!");
            player.hold(VK_Y, 3).awaitFocus("Name").type("\n").sees("Your turn");
            player.type("xxxxxxxxxx")
                    .sees("A shared victory! Player 2")
                    .type("\n\n\n")
                    .sees("Final table");
            assertThat(player.rows()).containsExactly("1|ann|11|1|won|BEST", "2|Player 2|10|10|shared|WORST");
            player.type("\t").awaitFocus("Final table").press(VK_F2).awaitFocus("Kind of game");
            assertThat(player.rows()).hasSize(2).first().asString().startsWith("1|ann|11|1|");
            player.press(VK_ESCAPE).awaitFocus("ann").pressAndLeave(VK_Q).await("the end", player.closed::isDone);
        }
    }

    @Test
    void classicCanBePlayedByMouseAlone() throws Exception {
        try (Player player = new Player(home, "--opponent", "script:stone")) {
            player.play()
                    .click("Scissors, key X")
                    .click("Statistics")
                    .click("Back")
                    .sees("The computer wins the round");
            for (int round = 0; round < 5; round++) {
                player.click("Paper, key P");
            }
            player.sees("Congratulations")
                    .click("Show the table")
                    .click("Another player")
                    .play()
                    .click("Quit")
                    .click("Show the table");
            assertThat(player.rows()).containsExactly("1|Player 1|10|2|won", "|Player 2|0|0|unfinished");
        }
    }

    @Test
    void quickIsSetUpByKeysAndPlayedToTwoWins() throws Exception {
        try (Player player = new Player(home, "--opponent", "script:scissors,paper,scissors,paper")) {
            player.click("More options")
                    .click("Classic")
                    .awaitFocus("Classic")
                    .press(VK_RIGHT)
                    .awaitFocus("Quick");
            player.press(VK_TAB).awaitFocus("Length").press(VK_DOWN).sees("First to 2 wins");
            player.play().type("p").sees("Scissors cut Paper");
            player.press(VK_RIGHT)
                    .awaitFocus("Rock")
                    .press(VK_RIGHT)
                    .awaitFocus("Paper")
                    .press(VK_SPACE)
                    .sees("A draw");
            player.click("Rock, key R")
                    .sees("Rock breaks Scissors")
                    .press(VK_ENTER)
                    .sees("Round 4");
            player.type("r").sees("Congratulations").sees("Wins: 2, Losses: 1, Draws: 2");
        }
    }

    @Test
    void menuTakesASeedAndShowsStatisticsAndHelp() throws Exception {
        try (Player player = new Player(home)) {
            player.click("More options")
                    .click("Menu")
                    .awaitFocus("Menu")
                    .type("\t\t\t\t\t")
                    .awaitFocus("Seed")
                    .type("42\n")
                    .sees("Menu · against Random · seed 42");
            player.type("zh")
                    .sees("Choose Rock")
                    .type("s")
                    .click("Rock, key R")
                    .type("s")
                    .click("Statistics");
            assertThat(player.words()).containsSequence("Statistics", "1", "Wins", "1", "Losses", "1", "Draws");
            player.click("Help").sees("How to play").type("q").sees("A shared victory");
        }
    }

    @Test
    void aHeldKeyPlaysOneRoundEvenOnTheWinningMove() throws Exception {
        try (Player player = new Player(home, "--opponent", "script:scissors", "--until", "wins:2")) {
            player.hold(VK_ENTER, 3).sees("Round 1").hold(VK_S, 3);
            assertThat(player.words()).contains("Wins: 1, Losses: 0, Draws: 0");
            player.press(VK_RIGHT, VK_RIGHT, VK_RIGHT).awaitFocus("Stone").hold(VK_ENTER, 3);
            assertThat(player.words()).anyMatch(text -> text.startsWith("Congratulations, Player 1! You win"));
        }
        assertThat(HallOfFame.in(home).read().boards().get(0).entries()).hasSize(1);
    }

    @Test
    void aDoubleClickPlaysOneRoundEvenOnTheWinningMove() throws Exception {
        try (Player player = new Player(home, "--opponent", "script:scissors", "--until", "wins:2")) {
            player.play().click("Stone, key S", 2);
            assertThat(player.words()).contains("Wins: 1, Losses: 0, Draws: 0");
            player.click("Stone, key S", 2);
            assertThat(player.words()).anyMatch(text -> text.startsWith("Congratulations, Player 1! You win"));
        }
        assertThat(HallOfFame.in(home).read().boards().get(0).entries()).hasSize(1);
    }

    @Test
    void aCopiedSealChecksOut() throws Exception {
        try (Player player = new Player(home, "--prove", "--opponent", "script:stone")) {
            player.play().click("Copy the commitment");
            String before = clipboard();
            player.type("p").sees("Round 1 opened").click("Copy the opened seal");
            List<String> lines = clipboard().lines().toList();
            assertThat(lines.get(0)).isEqualTo(before);
            assertThat(lines.get(1)).startsWith("Reveal: 1:rock:");
            assertThat(before)
                    .endsWith(" " + Hashing.sha256().hashString(lines.get(1).split(" ")[1], UTF_8));
        }
    }

    private static String clipboard() {
        return Player.look(
                () -> (String) Toolkit.getDefaultToolkit().getSystemClipboard().getData(DataFlavor.stringFlavor));
    }

    @Test
    void aRuleFileIsOpenedOrItsFaultExplained() throws Exception {
        Path bad = Desk.write(home.resolve("bad.txt"), "Fire burns Grass\nGrass burns Fire\n");
        try (Player player = new Player(home)) {
            choose(player.click("More options"), bad).sees("bad.txt");
            choose(player, Desk.largestTable(home)).sees("101 shapes");
            player.click("Play")
                    .awaitFocus("Shape to play")
                    .type("amber comet\n")
                    .await("the round", () -> !Parts.words(player.frame).contains("Each round will be listed here."));
            player.type("khaki")
                    .press(VK_UP)
                    .awaitFocus("Khaki Dragon")
                    .press(VK_RIGHT)
                    .awaitFocus("Khaki Tree");
            player.press(VK_ENTER).sees("Round 2");
        }
    }

    private static Player choose(Player player, Path file) {
        player.click("Open file…").await("the file chooser", () -> choosers().size() == 1);
        Player.look(() -> {
            JFileChooser chooser = choosers().get(0);
            chooser.setSelectedFile(file.toFile());
            chooser.approveSelection();
            return chooser;
        });
        return player.awaitFocus("Rules");
    }

    private static List<JFileChooser> choosers() {
        return Stream.of(Window.getWindows())
                .filter(Window::isFocused)
                .flatMap(window -> Parts.visible(window, JFileChooser.class).stream())
                .toList();
    }

    @Test
    void theThemeChangesInMidMatch() throws Exception {
        try (Player player = new Player(home)) {
            player.play().type("s").press(VK_F3).await("the dark theme", FlatLaf::isLafDark);
            assertThat(Player.look(player.frame.getContentPane()::getBackground).getRGB())
                    .isEqualTo(Ink.PAGE.color().getRGB());
            player.type("s").sees("Round 2");
        }
    }

    @Test
    void theSizeIsRememberedAndALargeWindowZooms() throws Exception {
        Dimension large = new Dimension(1600, 1000);
        try (Player player = new Player(home)) {
            SwingUtilities.invokeAndWait(() -> player.frame.setSize(large));
            player.await("the zoom", () -> UIScale.getZoomFactor() > 1);
        }
        try (Player player = new Player(home)) {
            Dimension opened = Player.look(player.frame::getSize);
            assertThat(opened).isEqualTo(large);
            player.await("the zoom", () -> UIScale.getZoomFactor() > 1);
        }
    }

    @Test
    void theOpponentIsPickedAndAPlayerRenamedWithoutAMouse() throws Exception {
        try (Player player = new Player(home, "--until", "rounds:1")) {
            player.type("anm\t")
                    .awaitFocus("Random")
                    .press(VK_DOWN, VK_DOWN, VK_DOWN, VK_DOWN)
                    .awaitFocus("Rival");
            player.type("\n")
                    .sees("Your turn")
                    .type("sv")
                    .sees("anm, this match")
                    .press(VK_ESCAPE)
                    .sees("Final score");
            player.press(VK_F5).awaitFocus("Players").sees("Who plays how?");
            player.await(
                            "the list",
                            () -> !Parts.visible(player.frame, JTable.class).isEmpty())
                    .type("\n")
                    .awaitFocus("anm: won");
            player.type("\t\t")
                    .awaitFocus("Rename")
                    .type("\n")
                    .awaitFocus("New name")
                    .type("ann\n")
                    .sees("ann, all matches");
        }
    }

    @Test
    void escapeLeavesAQuestionAFormAndAPlayersPageOneAtATime() throws Exception {
        SwingUtilities.invokeAndWait(
                () -> new Desk(home, "--name", "Ann").click("Play").keys("sq"));
        try (Player player = new Player(home)) {
            player.press(VK_F5)
                    .await(
                            "the list",
                            () -> !Parts.visible(player.frame, JTable.class).isEmpty());
            player.type("\n").awaitFocus("Ann: won").click("Forget").awaitFocus("Cancel");
            player.press(VK_ESCAPE).awaitFocus("Ann: won").click("Rename").awaitFocus("New name");
            player.press(VK_ESCAPE).awaitFocus("Ann: won").press(VK_ESCAPE).awaitFocus("Players");
            assertThat(player.rows()).hasSize(1);
            player.press(VK_ESCAPE).awaitFocus("Name");
        }
    }

    @Test
    void tabScrollsTheFormToWhatHasTheFocus() throws Exception {
        // Known names and a match to continue leave the options too little room.
        SwingUtilities.invokeAndWait(() -> List.of("Ann", "Bob")
                .forEach(name -> new Desk(home, "--name", name).click("Play").keys("sq")));
        try (Player player = new Player(home)) {
            SwingUtilities.invokeAndWait(() -> player.frame.setSize(WindowContent.SMALLEST));
            player.await(
                    "the new size", () -> player.frame.getContentPane().getHeight() <= WindowContent.SMALLEST.height);
            JTextField name = Player.look(() -> Parts.named(player.frame, JTextField.class, "Name"));
            player.sees("Bob against Random").click("More options").sees("Length");
            Switch last = Player.look(() -> Iterables.getLast(Parts.visible(player.frame, Switch.class)));
            player.await(
                    "the last option to be out of view",
                    () -> last.getHeight() > 0 && last.getVisibleRect().isEmpty());
            player.type("\t".repeat(9)).awaitFocus("Name").type("\t".repeat(12));
            player.await("the last option", () -> !last.getVisibleRect().isEmpty());
            assertThat(Player.look(name::getVisibleRect).isEmpty()).isFalse();
        }
    }

    @Test
    void theScreenIsTheSameWhateverTheFirstPersonChose() throws Exception {
        Set<List<Integer>> screens = new HashSet<>();
        for (String key : List.of("a", "s", "d")) {
            try (Player player = new Player(home, "--name", "Ann", "--versus", "Bob", "--no-save")) {
                player.type("\n").sees("Choose in secret");
                List<Integer> before = player.screenshot();
                List<Integer> after = player.type(key).sees("Ann has chosen").screenshot();
                assertThat(after.equals(before)).as("the seal shows").isFalse();
                screens.add(after);
                player.type("k")
                        .sees(Map.of("a", "Ann wins the round", "s", "A draw", "d", "Bob wins the round")
                                .get(key));
            }
        }
        assertThat(screens.size()).isOne();
    }
}
