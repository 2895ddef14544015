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
        assertThat(desk.rows()).containsExactly("1|Bo|2|0|0|+2|BEST", "2|Ann|1|0|1|0|", "3|Cy|0|0|2|-2|WORST");
        assertThat(desk.click("Another party").words()).contains("Match 1 of 3");
        assertThat(desk.click("Players").rows()).hasSize(3);
    }

    @Test
    void aMatchThatIsLeftIsCalledAgainAndHomeKeepsTheFriends() {
        Desk desk = annWith("Bo", "Cy").click("Start the party").click("Play").press("ESCAPE");

        assertThat(desk.click("Show the table").words()).contains("Match 1 of 3");
        assertThat(desk.click("End the party").buttons()).contains("Remove Bo", "Remove Cy", "Start the party");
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
