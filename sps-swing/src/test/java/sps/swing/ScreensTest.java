package sps.swing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import javax.accessibility.AccessibleContext;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JList;
import javax.swing.JProgressBar;
import javax.swing.JTextField;
import javax.swing.plaf.basic.BasicHTML;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sps.core.host.Records;
import sps.swing.art.Arms;
import sps.swing.flow.Preferences;
import sps.swing.flow.PreferencesFile;
import sps.swing.match.ShapeButton;
import sps.swing.widget.Choosers;
import sps.swing.widget.Controls;
import sps.swing.widget.Switch;
import sps.swing.widget.Text;

@ExtendWith(OnEventThread.class)
class ScreensTest {
    @TempDir
    Path home;

    @Test
    void aRoundShowsItsReasonAndMovesTheBarsWithoutWaitingForTheAnimation() {
        Desk desk =
                new Desk(home, "--opponent", "script:scissors").click("Play").keys("xs");
        assertThat(desk.words()).contains("You win the round", "Stone blunts Scissors", "Round 2");
        assertThat(Parts.visible(desk.content, JProgressBar.class))
                .extracting(JProgressBar::getValue)
                .containsExactly(30, 10);
        assertThat(Parts.visible(desk.content, Arms.class).get(0).isMoving()).isTrue();
    }

    @Test
    void aFileOfKnownSignsNeedsNoNoticeAndItsTiesAreListedAndPlayed() throws IOException {
        Path file = Files.writeString(home.resolve("four.txt"), "Ant > Bee > Cat > Dog > Ant\nAnt = Cat\nBee = Dog");
        Desk desk = new Desk(home, "--rules", file.toString(), "--opponent", "mix:cat=1");
        assertThat(desk.words()).noneMatch(text -> text.contains("Read as"));
        assertThat(desk.click("Play").keys("a").words()).contains("Ant ties with Cat");
        assertThat(desk.click("Rules").rows().toString()).contains("Ant ties with Cat", "Draws");
    }

    @Test
    void theRulesScreenGivesTheBestMix() {
        assertThat(new Desk(home, "--rules", "well").click("Rules").words())
                .contains("Best mix: Paper 33.3%, Scissors 33.3%, Well 33.3%.\nNever worth playing: Rock.");
    }

    @Test
    void theAnimationCanBeSwitchedOff() {
        Desk desk = new Desk(home).click("Play").click("Animation").keys("s");
        assertThat(Parts.visible(desk.content, Arms.class).get(0).isMoving()).isFalse();
    }

    @Test
    void theSwitchesAreRememberedButFlagsAreNot() {
        new Desk(home, "--no-animation").click("Dark");
        assertThat(PreferencesFile.read(Records.in(home))).isEqualTo(Preferences.DEFAULTS.withDark(true));
        new Desk(home).click("Animation");
        assertThat(Parts.named(new Desk(home).content, Switch.class, "Animation")
                        .isSelected())
                .isFalse();
    }

    @Test
    void typeGrowsWithTheWindowAndShrinksAgain() {
        Desk desk = new Desk(home).click("Play");
        Text title = Parts.named(desk.content, Text.class, "Rounds");
        Parts.paint(desk.content, 1920, 1010, 1);
        assertThat(title.fitted().font().getSize2D()).isEqualTo(17 * 1.5f);
        Parts.paint(desk.content, 800, 560, 1);
        assertThat(title.fitted().font().getSize2D()).isEqualTo(17);
    }

    @Test
    void everyResultIsAnnouncedEvenIfItIsLikeTheLast() {
        Desk desk = new Desk(home, "--name", "Ann", "--opponent", "script:paper").click("Play");
        List<Object> spoken = new ArrayList<>();
        desk.content.front().firstFocus().getAccessibleContext().addPropertyChangeListener(event -> {
            if (event.getPropertyName().equals(AccessibleContext.ACCESSIBLE_NAME_PROPERTY)) {
                spoken.add(event.getNewValue());
            }
        });
        desk.keys("ss");
        assertThat(spoken)
                .hasSize(2)
                .last()
                .asString()
                .contains("Paper wraps Stone", "computer wins", "Ann 0, Script 4");
    }

    @Test
    void theScoreboardNamesTheOpponentAndTheRoundWhoseHandsAreShown() {
        Desk desk = new Desk(home, "--opponent", "champion").click("Play");
        assertThat(desk.words()).contains("Champion", "Round 1");
        assertThat(desk.keys("s").words()).contains("Round 1");
        assertThat(desk.keys("s").words()).contains("Round 2");
    }

    @Test
    void aDrawHasOneName() {
        Desk desk = new Desk(home, "--game", "menu", "--opponent", "script:rock")
                .click("Play")
                .keys("r");
        assertThat(desk.words()).contains("A draw", "Wins: 0, Losses: 0, Draws: 1");
        assertThat(desk.keys("g").words()).contains("Draws").noneMatch(text -> text.matches("(?i).*\\bties?\\b.*"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"Statistics", "Help"})
    void aSceneCanBeClosedByMouse(String scene) {
        Desk desk = new Desk(home).click("Play").keys("s");
        List<String> before = desk.words();
        assertThat(desk.click(scene).words()).isNotEqualTo(before);
        assertThat(desk.click("Back").words()).isEqualTo(before);
    }

    @Test
    void aRematchIsOneKeyThatIsNeverAShapes() {
        Desk classic = new Desk(home, "--name", "Ann", "--until", "rounds:1")
                .click("Play")
                .keys("sr");
        assertThat(classic.words()).contains("Ann", "Round 1");
        Desk quick = new Desk(home, "--game", "quick", "--until", "rounds:1")
                .click("Play")
                .keys("rrr");
        assertThat(quick.words()).contains("Final score");
        assertThat(quick.keys("a").words()).contains("Round 1");
    }

    @Test
    void theSaluteMentionsOnlyANewRecord() {
        Desk desk = new Desk(home, "--opponent", "script:scissors").click("Play");
        assertThat(desk.keys("psssss").words()).noneMatch(text -> text.contains("record"));
        assertThat(desk.keys("rsssss").words()).anyMatch(text -> text.contains("A new record"));
        assertThat(desk.keys("rsssss").words()).noneMatch(text -> text.contains("record"));
    }

    @Test
    void aLonePlayerHasNoMarkAndATrophyOnlyForAWin() {
        Desk loser = new Desk(home, "--name", "Ann", "--opponent", "script:scissors")
                .click("Play")
                .keys("pppppn");
        assertThat(loser.rows()).containsExactly("1|Ann|0|10|lost");
        assertThat(loser.words()).doesNotContain("Top of the table");
        assertThat(loser.click("Hall of fame").words()).contains("No winner yet");
        Desk winner = new Desk(home, "--name", "Ann", "--opponent", "script:scissors")
                .click("Play")
                .keys("sssssn");
        assertThat(winner.rows()).containsExactly("1|Ann|10|0|won");
        assertThat(winner.words()).contains("Top of the table");
        assertThat(winner.click("Hall of fame").words()).contains("Top of the table");
    }

    @Test
    void theFinalTableOutlastsStrayEntersAndTakesAnotherPlayer() {
        Desk desk = new Desk(home, "--name", "Ann", "--opponent", "script:scissors")
                .click("Play")
                .keys("sssss");
        assertThat(desk.press("ENTER").press("ENTER").press("ENTER").words()).contains("Final table");
        assertThat(desk.click("Another player")
                        .enter("Name", "Bob")
                        .keys("pppppn")
                        .rows())
                .containsExactly("1|Ann|10|0|won|BEST", "2|Bob|0|10|lost|WORST");
    }

    @Test
    void theNextPlayerIsToldWhatTheOpponentRemembers() {
        assertThat(new Desk(home, "--opponent", "champion")
                        .click("Play")
                        .keys("qy")
                        .words())
                .anyMatch(text -> text.contains("remembers nobody"));
        assertThat(new Desk(home, "--opponent", "rival")
                        .click("Play")
                        .keys("qy")
                        .words())
                .anyMatch(text -> text.contains("remembers you"));
    }

    @Test
    void aPageLeavesTheMatchAsItWasAndTakesNoMoves() {
        Desk desk = new Desk(home).click("Play").keys("s");
        List<String> before = desk.words();
        assertThat(desk.click("Rules")
                        .keys("sq")
                        .click("Hall of fame")
                        .click("Back")
                        .words())
                .isEqualTo(before);
    }

    @Test
    void oneOf101ShapesIsFoundByTyping() {
        Desk desk = new Desk(home, "--rules", Desk.largestTable(home).toString(), "--opponent", "script:amber-dragon")
                .click("Play");
        assertThat(desk.content.front().firstFocus()).isInstanceOf(JTextField.class);
        assertThat(Parts.visible(desk.fill("Shape to play", "comet").content, ShapeButton.class))
                .hasSize(2);
        assertThat(desk.enter("Shape to play", "BRASS COMET").words()).contains("Brass Comet outwits Amber Dragon");
        assertThat(Parts.visible(desk.content, ShapeButton.class)).hasSize(101);
    }

    @Test
    void theFinalTableRanksAndMarksAndTheFormIsRemembered() {
        Desk desk = new Desk(home, "--name", "<html><b>Al", "--opponent", "script:scissors");
        desk.click("Play")
                .keys("ppppp")
                .keys("y")
                .enter("Name", "")
                .keys("sq")
                .keys("y")
                .enter("Name", "山田")
                .keys("ssssxs");
        assertThat(desk.keys("n").rows())
                .containsExactly("1|山田|11|1|won|BEST", "2|<html><b>Al|0|10|lost|WORST", "|Player 2|2|0|unfinished|");
        assertThat(desk.keys("q").closed).isTrue();
        assertThat(Parts.named(desk.click("Home").click("More options").content, JTextField.class, "Script")
                        .getText())
                .isEqualTo("script:scissors");
    }

    @Test
    void aDamagedHallOfFameWarnsAndListsTheRest() throws IOException {
        new Desk(home, "--name", "Ann", "--opponent", "script:scissors")
                .click("Play")
                .keys("sssss");
        Files.writeString(home.resolve("ledger.txt"), "cut off", StandardOpenOption.APPEND);
        Desk desk = new Desk(home, "--name", "Bob", "--opponent", "script:scissors")
                .click("Play")
                .keys("ppppp");
        assertThat(desk.click("Hall of fame").rows())
                .map(row -> row.substring(0, 10))
                .containsExactly("1|Ann|10|0", "2|Bob|0|10");
        assertThat(desk.words()).anyMatch(text -> text.contains("damaged"));
    }

    @Test
    void aFileNameIsNeverReadAsHtml() {
        JComboBox<String> list = Controls.combo("Rules", name -> name);
        var cell = list.getRenderer().getListCellRendererComponent(new JList<>(), "<html><b>x", 0, false, false);
        assertThat(((JComponent) cell).getClientProperty(BasicHTML.propertyKey)).isNull();
        assertThat(new Choosers.PlainNames().getName(new File("<html><b>x")))
                .endsWith("<html><b>x")
                .doesNotStartWith("<html>");
    }
}
