package sps.swing;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.formdev.flatlaf.FlatLaf;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.JCheckBox;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import sps.core.host.Party;
import sps.core.host.Records;
import sps.core.host.Setup;
import sps.swing.art.HandColours;
import sps.swing.party.PartyPicture;
import sps.swing.theme.Theme;

@ExtendWith(OnEventThread.class)
class PartyTest {
    private static final String LEFT_WINS = "ak";
    private static final String RIGHT_WINS = "al";

    @TempDir
    Path home;

    private Desk annWith(String... friends) {
        return new Desk(home, "--no-animation", "--name", "Ann", "--until", "wins:1")
                .gather(Stream.concat(Stream.of("Ann"), Stream.of(friends)).toList());
    }

    private Desk duelWith(String friend) {
        return new Desk(home, "--no-animation", "--name", "Ann", "--until", "wins:1")
                .click("Friends")
                .fill("Friend’s name", friend);
    }

    private static String column(int people) {
        return IntStream.rangeClosed(1, people)
                .mapToObj(number -> number + "\tPupil, No " + number + "\n")
                .collect(joining("", "No.\tName\n", ""));
    }

    @Test
    void threePeopleAreCalledInTurnAndEndOnAPodium() {
        Desk desk = annWith("Bo", "Cy").click("Start the party");
        assertThat(desk.words()).contains("Match 1 of 3");
        assertThat(desk.buttons()).contains("Play Ann against Cy", "Cy beat Bo");

        desk.press("ENTER").keys(RIGHT_WINS).press("ENTER");
        assertThat(desk.rows()).containsExactly("1|Bo|1|0|0|+1", "2|Ann|0|0|1|-1", "|Cy|0|0|0|0");

        desk.press("ENTER")
                .keys(LEFT_WINS)
                .press("ENTER")
                .press("ENTER")
                .keys(LEFT_WINS)
                .press("ENTER");
        assertThat(desk.words()).contains("Bo wins the party!");
        assertThat(desk.rows()).containsExactly("1|Bo|2|0|0|+2|BEST", "2|Ann|1|0|1|0|", "3|Cy|0|0|2|-2|");
        assertThat(desk.click("Another party").click("Start the party").words()).contains("Match 1 of 3");
        assertThat(desk.click("Players").rows()).hasSize(3);
    }

    @Test
    void homePutsThePartyAsideAndContinueGoesOnFromTheScore() {
        Desk desk = new Desk(home, "--name", "Ann", "--until", "wins:5").gather(List.of("Ann", "Bo", "Cy"));
        desk.click("Start the party").click("Play").keys(RIGHT_WINS.repeat(4)).press("ESCAPE");
        assertThat(desk.keys("h").buttons()).contains("Continue");

        Desk later = new Desk(home);
        assertThat(later.words()).contains("Party of Ann, Bo and Cy", "Left after 0 of 3 matches");
        assertThat(later.click("Continue").click("Play").keys(RIGHT_WINS).words())
                .contains("Congratulations, Bo! You win 5-0.");
    }

    @Test
    void closingTheWindowInAMatchKeepsItsScore() {
        Desk desk = new Desk(home, "--name", "Ann", "--until", "wins:2").gather(List.of("Ann", "Bo", "Cy"));
        desk.click("Start the party").click("Play").keys(RIGHT_WINS).content.askToClose();
        desk.content.leave();

        assertThat(desk.closed).isTrue();
        assertThat(new Desk(home)
                        .click("Continue")
                        .click("Play")
                        .keys(RIGHT_WINS)
                        .words())
                .contains("Congratulations, Bo! You win 2-0.");
    }

    @Test
    void aPartyThatIsNotSavedIsLostOnlyAfterAQuestion() {
        Desk desk =
                new Desk(home, "--no-save").gather(List.of("Ann", "Bo", "Cy")).click("Start the party");

        desk.content.askToClose();
        assertThat(desk.closed).isFalse();
        assertThat(desk.click("Cancel").click("Home").words()).contains("This party is not saved, and will be lost.");
        desk.click("Leave it").content.askToClose();
        assertThat(desk.closed).isTrue();
    }

    @Test
    void endingEarlyAsksAndThenShowsTheTableWithoutATrophy() {
        Desk desk = annWith("Bo", "Cy")
                .click("Start the party")
                .click("Play")
                .keys(LEFT_WINS)
                .press("ENTER");

        assertThat(desk.click("End the party").words()).contains("End the party for good, with 2 matches unplayed?");
        assertThat(desk.click("End it").words())
                .contains("Final table", "Nobody has the trophy, as it was still open.");
        assertThat(desk.click("Home").buttons()).doesNotContain("Continue");
    }

    @Test
    void peopleComeAndGoOnAPageAndAKnockoutRefusesNewcomers() {
        Desk desk = annWith("Bo", "Cy").click("Start the party").click("Come and go");
        assertThat(desk.click("Bo")
                        .fill("Names, one a line", "Di")
                        .click("Done")
                        .rows())
                .containsExactly("|Ann|0|0|0|0", "|Cy|0|0|0|0", "|Di|0|0|0|0");

        Desk knockout =
                annWith("Bo", "Cy").click("Knockout: whoever loses is out").click("Start the knockout");
        assertThat(knockout.click("Come and go")
                        .fill("Names, one a line", "Di")
                        .click("Done")
                        .words())
                .contains("Nobody can join a knockout: its bracket was drawn at the start.");
    }

    @Test
    void thoseLevelAtTheTopAreOfferedAPlayOff() {
        Desk desk = annWith("Bo", "Cy").click("Start the party");
        List.of(LEFT_WINS, RIGHT_WINS, LEFT_WINS)
                .forEach(keys -> desk.click("Play").keys(keys).press("ENTER"));

        assertThat(desk.words()).contains("Ann, Bo and Cy are level at the top.");
        assertThat(desk.click("Play off").words()).contains("Match 4 of 6, a play-off");
        assertThat(desk.click("Bo beat Ann").words()).contains("Play-off: Bo beat Ann.");
    }

    @Test
    void aContinueThatNobodyWantsIsDismissed() {
        annWith("Bo", "Cy").click("Start the party").click("Play").keys(LEFT_WINS);

        assertThat(new Desk(home).click("Dismiss Party of Ann, Bo and Cy").buttons())
                .doesNotContain("Continue");
        assertThat(new Desk(home).click("Players").rows()).hasSize(3);
    }

    @Test
    void oneFriendIsADuelAndSeveralLeadToTheSetUpWithWhoeverIsPlaying() {
        assertThat(duelWith("Bo, Cy").click("Set up the party").buttons()).containsSubsequence("Ann", "Bo", "Cy");
        assertThat(duelWith("Bo, Cy").fill("Name", "").click("Set up the party").words())
                .contains("2 people. Untick the absent.");
        assertThat(duelWith("Cy").click("Play").words()).contains("Classic · against Cy");
    }

    @Test
    void somebodyWhoIsListedTwiceAndUntickedOnceStaysInTheParty() {
        Desk desk = duelWith("Ann, Bo").click("Set up the party").click("Draw by lot");
        Parts.visible(desk.content, JCheckBox.class).stream()
                .filter(box -> box.getText().equals("Ann"))
                .findFirst()
                .orElseThrow()
                .doClick(0);

        assertThat(desk.words()).contains("2 people, and 1 absent");
        assertThat(desk.click("Start the party").buttons()).contains("Ann beat Bo");
    }

    @Test
    void aClassIsPastedTheAbsentUntickedAndEachResultTakesOneClick() {
        Desk desk =
                new Desk(home).click("Friends").click("A party or a knockout…").fill("Names, one a line", column(35));
        assertThat(desk.click("Pupil, No 3").click("Pupil, No 35").words()).contains("33 people, and 2 absent");
        desk.click("Start the knockout");

        for (int match = 0; match < 32; match++) {
            assertThat(desk.words().contains("The final")).isEqualTo(match == 31);
            desk.click(desk.buttons().stream()
                    .filter(button -> button.contains(" beat "))
                    .findFirst()
                    .orElseThrow());
        }

        assertThat(desk.words()).anyMatch(text -> text.endsWith("wins the knockout!"));
        assertThat(desk.click("Players").rows()).hasSize(33).allMatch(row -> row.contains("|0|"));
    }

    @Test
    void theDrawIsByLotUnlessThatIsSwitchedOff() throws IOException {
        for (int draw = 0; draw < 2; draw++) {
            new Desk(home)
                    .click("Friends")
                    .click("A party or a knockout…")
                    .fill("Names, one a line", column(30))
                    .click("Start the knockout");
        }

        List<Party> parties = Records.in(home).roster().parties();
        assertThat(parties.get(0).names())
                .isNotEqualTo(parties.get(1).names())
                .containsExactlyInAnyOrderElementsOf(parties.get(1).names());
    }

    @Test
    void aResultIsTakenBackAfterAQuestionIfItWasPlayedHere() {
        Desk desk = annWith("Bo", "Cy").click("Knockout: whoever loses is out").click("Start the knockout");
        desk.click("Cy beat Bo").click("Play Ann against Cy").keys(LEFT_WINS).keys("h");
        assertThat(desk.words()).contains("Ann wins the knockout!");

        assertThat(desk.click("Undo").click("Take it back").words()).contains("The final");
        assertThat(desk.click("Undo").buttons()).contains("Bo beat Cy").doesNotContain("Undo");
    }

    @Test
    void theHallOfFameLeadsToThePartiesOfWhichOneCanBeOpenedAndAnothersPeopleCalledAgain() {
        annWith("Bo").click("Start the party").click("Bo beat Ann");

        Desk desk = new Desk(home).click("Hall of fame").click("Parties and knockouts");
        assertThat(desk.picked("Party")).endsWith("A party of 2 · Won by Bo");
        assertThat(desk.click("Open").buttons()).contains("Undo", "Save picture…");
        assertThat(new Desk(home)
                        .click("Friends")
                        .click("A party or a knockout…")
                        .click("Call them again")
                        .buttons())
                .containsSubsequence("Ann", "Bo");
    }

    @Test
    void thePictureIsOnWhiteInEitherThemeAndWidensForLongNames() {
        Function<String, BufferedImage> picture = name -> PartyPicture.of(Party.knockout(
                Setup.of("classic").withSaving(false),
                IntStream.range(0, 64).mapToObj(number -> name + number).toList(),
                Records.in(home)));
        Theme.DARK.install();
        BufferedImage dark = picture.apply("A");
        Theme.LIGHT.install();
        BufferedImage light = picture.apply("A");

        assertThat(dark.getRGB(0, 0)).isEqualTo(Color.WHITE.getRGB());
        assertThat(((DataBufferInt) dark.getRaster().getDataBuffer()).getData())
                .isEqualTo(((DataBufferInt) light.getRaster().getDataBuffer()).getData());
        assertThat(picture.apply("M".repeat(38)).getWidth()).isGreaterThan(2 * light.getWidth());
    }

    @Test
    void aTablesPictureIsTheSameInEitherThemeAndLeavesTheThemeAsItWas() {
        Party party = Party.open(Setup.of("classic").withSaving(false), List.of("Ann", "Bo", "Cy"), Records.in(home));
        Supplier<int[]> pixels =
                () -> ((DataBufferInt) PartyPicture.of(party).getRaster().getDataBuffer()).getData();
        int[] light = pixels.get();
        Theme.DARK.install();

        assertThat(Arrays.equals(pixels.get(), light)).isTrue();
        assertThat(FlatLaf.isLafDark()).isTrue();
        for (String guest : party.guests()) {
            int colour = HandColours.sleeveOf(party.guests(), guest).getRGB();
            assertThat(IntStream.of(light).anyMatch(pixel -> new Color(pixel).getRGB() == colour))
                    .as(guest)
                    .isTrue();
        }
    }

    @Test
    void noTwoOfSixtyFourGuestsLookAlike() {
        assertThat(IntStream.range(0, 64)
                        .mapToObj(HandColours::ofGuest)
                        .map(hand -> List.of(hand.line(), hand.sleeve())))
                .doesNotHaveDuplicates();
    }

    @Test
    void aNameGivenTwiceOrANinthIsRefused() {
        assertThat(annWith("Bo", "BO").click("Start the party").words())
                .anyMatch(text -> text.contains("Line 3: BO is on line 2 too"));
        assertThat(annWith("B C D E F G H I".split(" "))
                        .click("Knockout: whoever loses is out")
                        .click("Start the party")
                        .words())
                .anyMatch(text -> text.contains("2 to 8 people"));
    }

    @Test
    void knownFriendsAreOfferedButNotThoseWhoAreAlreadyPlaying() {
        duelWith("Bo").click("Play").keys(LEFT_WINS);

        assertThat(duelWith("").buttons()).contains("Friend’s name: Bo").doesNotContain("Friend’s name: Ann");
    }
}
