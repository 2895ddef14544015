package sps.swing;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

@ExtendWith(OnEventThread.class)
class PartyTest {
    private static final String LEFT_WINS = "ak";
    private static final String RIGHT_WINS = "al";

    @TempDir
    Path home;

    private Desk annWith(String... friends) {
        Desk desk = new Desk(home, "--no-animation", "--name", "Ann", "--until", "wins:1").click("Friends");
        List.of(friends).forEach(friend -> desk.enter("Friend’s name", friend));
        return desk;
    }

    @Test
    void threePeopleAreCalledInTurnAndEndOnAPodium() {
        Desk desk = annWith("Bo", "Cy").click("Start the party");
        assertThat(desk.words()).contains("Match 1 of 3", "After that: Ann against Cy");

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
        assertThat(desk.click("Another party").words()).contains("Match 1 of 3");
        assertThat(desk.click("Players").rows()).hasSize(3);
    }

    @Test
    void homePutsThePartyAsideAndContinueGoesOnFromTheScore() {
        Desk desk = new Desk(home, "--name", "Ann", "--until", "wins:5")
                .click("Friends")
                .enter("Friend’s name", "Bo, Cy");
        desk.click("Start the party").click("Play").keys(RIGHT_WINS.repeat(4)).press("ESCAPE");
        assertThat(desk.keys("h").buttons()).contains("Remove Bo", "Remove Cy", "Start the party");

        Desk later = new Desk(home);
        assertThat(later.words()).contains("Party of Ann, Bo and Cy", "Left after 0 of 3 matches");
        assertThat(later.click("Continue").click("Play").keys(RIGHT_WINS).words())
                .contains("Congratulations, Bo! You win 5-0.");
    }

    @Test
    void closingTheWindowInAMatchKeepsItsScore() {
        Desk desk = new Desk(home, "--name", "Ann", "--until", "wins:2")
                .click("Friends")
                .enter("Friend’s name", "Bo, Cy");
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
        Desk desk = new Desk(home, "--no-save")
                .click("Friends")
                .enter("Friend’s name", "Bo, Cy")
                .click("Start the party");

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
        assertThat(desk.click("Remove Bo")
                        .fill("Friend’s name", "Di")
                        .click("Done")
                        .rows())
                .containsExactly("|Ann|0|0|0|0", "|Cy|0|0|0|0", "|Di|0|0|0|0");

        Desk knockout =
                annWith("Bo", "Cy").click("Knockout: whoever loses is out").click("Start the knockout");
        assertThat(knockout.click("Come and go")
                        .fill("Friend’s name", "Di")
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
    }

    @Test
    void aContinueThatNobodyWantsIsDismissed() {
        annWith("Bo", "Cy").click("Start the party").click("Play").keys(LEFT_WINS);

        assertThat(new Desk(home).click("Dismiss Party of Ann, Bo and Cy").buttons())
                .doesNotContain("Continue");
        assertThat(new Desk(home).click("Players").rows()).hasSize(3);
    }

    @Test
    void aRussianOrAGreekKeyboardPlaysByThePlacesOfItsKeys() {
        assertThat(annWith("Bo").click("Play").keys("фЛ").words()).contains("Congratulations, Ann! You win 1-0.");
        assertThat(annWith("Bo").click("Play").keys("αλ").words()).contains("Congratulations, Bo! You win 1-0.");
    }

    @Test
    void oneFriendIsADuel() {
        assertThat(annWith("Bo", "Cy").click("Remove Bo").click("Play").words()).contains("Classic · against Cy");
    }

    @Test
    void aNameGivenTwiceOrANinthIsRefused() {
        assertThat(annWith("Bo", "BO").click("Start the party").words())
                .anyMatch(text -> text.contains("two are called BO"));
        assertThat(annWith("B C D E F G H I".split(" "))
                        .click("Start the party")
                        .words())
                .anyMatch(text -> text.contains("2 to 8 people"));
    }

    @Test
    void knownFriendsAreOfferedButNotThoseWhoAreAlreadyPlaying() {
        annWith("Bo").click("Play").keys(LEFT_WINS);

        assertThat(annWith().buttons()).contains("Friend’s name: Bo").doesNotContain("Friend’s name: Ann");
    }
}
