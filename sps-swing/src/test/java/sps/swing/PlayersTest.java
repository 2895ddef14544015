package sps.swing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import sps.core.host.PlayerRecord;
import sps.core.host.Records;
import sps.core.review.Review;
import sps.core.rules.Outcome;
import sps.swing.widget.SpokenColumn;
import sps.wording.Phrases;

@ExtendWith(OnEventThread.class)
class PlayersTest {
    @TempDir
    Path home;

    private Desk play(String name, String keys) {
        return new Desk(home, "--name", name, "--opponent", "script:scissors")
                .click("Play")
                .keys(keys);
    }

    private static List<String> spoken(Desk desk) {
        return Parts.visible(desk.content, SpokenColumn.class).stream()
                .filter(SpokenColumn::isFocusable)
                .map(part -> part.getAccessibleContext().getAccessibleName())
                .filter(Objects::nonNull)
                .toList();
    }

    @Test
    void aPageHasTheResultsAndTheHabits() {
        play("Ann", "sssss" + "rsssss".repeat(3) + "rppppp");
        Desk desk = new Desk(home).click("Players");
        assertThat(desk.rows()).containsExactly("Ann|4|0|1|0|25|Open");
        assertThat(desk.open(0).click("Charts and odds").words())
                .contains(
                        "You were easy to read, but came out ahead",
                        "Longest winning run: 4. Unfinished: 0.",
                        "80%",
                        "You always play the same shape again");
        assertThat(spoken(desk)).anyMatch(text -> text.contains("Against Script:scissors: won 4, drawn 0, lost 1."));
        assertThat(desk.press("ESCAPE").rows()).hasSize(1);
        assertThat(desk.press("ESCAPE").buttons()).contains("Play");
    }

    @Test
    void eachPictureOfTheReviewIsAlsoInWords() throws IOException {
        Desk desk = play("Ann", "sxpssss").keys("v").click("Charts and odds");
        Review review = Records.in(home).roster().player("Ann").review();
        assertThat(String.join("\n", spoken(desk)))
                .contains(
                        review.describeMix(),
                        review.describeAfter(Outcome.WIN),
                        review.describeAfter(Outcome.DRAW),
                        review.describeAfter(Outcome.LOSS),
                        review.describeLead(),
                        review.describeHabits(),
                        review.describeLuck());
    }

    @Test
    void theReviewIsOfThisMatchOrOfAll() {
        Desk desk = play("Ann", "pppppr" + "sssss").click("Review").click("Charts and odds");
        assertThat(desk.words()).contains("Ann, all matches: 10 rounds", "50%");
        assertThat(desk.click("This match").words())
                .contains("Too few rounds to tell")
                .doesNotContain("50%");
        assertThat(desk.click("Back").words()).anyMatch(text -> text.startsWith("Congratulations, Ann! You win"));
    }

    @Test
    void aDuelIsReviewedFromEitherSide() {
        Desk desk = new Desk(home, "--name", "Ann", "--versus", "Bob", "--until", "wins:1")
                .click("Play")
                .keys("akv")
                .click("Charts and odds");
        assertThat(desk.words()).containsSequence("100%", "Scissors").contains("Ann, this match: 1 round");
        assertThat(desk.click("Bob").words()).containsSequence("100%", "Paper").contains("Bob, this match: 1 round");
    }

    @Test
    void aNameIsMendedEverywhereAndMergedWithItsNamesake() {
        play("Ann", "sssss");
        play("Anm", "ppppp");
        Desk desk = new Desk(home).click("Players").open(0).click("Rename");
        assertThat(desk.enter("New name", " ").words()).anyMatch(text -> text.contains("cannot be blank"));
        assertThat(desk.enter("New name", "ann").words()).contains("Merge with Ann? " + Phrases.merging("Anm", "Ann"));
        assertThat(desk.click("Cancel").click("Back").rows()).hasSize(2);
        assertThat(desk.open(0)
                        .click("Rename")
                        .enter("New name", "Ann")
                        .click("Merge for good")
                        .words())
                .contains("Ann, all matches: 10 rounds");
        assertThat(desk.click("Back").rows()).containsExactly("Ann|1|0|1|0|10|Open");
        assertThat(desk.click("Back").text("Name")).isEqualTo("Ann");
        assertThat(desk.click("Hall of fame").rows()).hasSize(2).allMatch(row -> row.contains("|Ann|"));
    }

    @Test
    void forgettingAsksFirstAndLeavesTheNameInNoFile() throws IOException {
        play("Ann", "sssss");
        play("Zachary", "sssssrsq").click("Animation");
        Desk desk = new Desk(home)
                .click("Players")
                .open(1)
                .click("Forget")
                .click("Cancel")
                .click("Back");
        assertThat(desk.rows()).hasSize(2);
        assertThat(desk.open(1).click("Forget").click("Forget for good").rows()).containsExactly("Ann|1|0|0|0|5|Open");
        assertThat(desk.click("Back").text("Name")).isEqualTo("Ann");
        assertThat(desk.buttons()).doesNotContain("Continue");
        try (Stream<Path> stored = Files.walk(home)) {
            assertThat(stored.filter(Files::isRegularFile))
                    .hasSizeGreaterThan(2)
                    .allSatisfy(file -> assertThat(Files.readString(file)).doesNotContain("Zachary"));
        }
    }

    @Test
    void aJournalThatCannotBeReadIsExplained() {
        assertThat(home.resolve("ledger.txt").toFile().mkdir()).isTrue();
        Desk desk = new Desk(home).click("Players");
        assertThat(desk.words()).anyMatch(text -> text.contains("ledger.txt"));
    }

    @Test
    void aPlayerRenamedDuringTheirEveningPlaysOnUnderTheNewName() throws IOException {
        Desk desk =
                play("Anne", "sssss").click("Players").open(0).click("Rename").enter("New name", "Ann");
        assertThat(desk.click("Players").words())
                .anyMatch(text -> text.startsWith("Congratulations, Ann! You win"))
                .doesNotContain("Anne");
        assertThat(desk.keys("r" + "sssss" + "n").rows()).hasSize(2).allMatch(row -> row.contains("Ann|"));
        assertThat(Records.in(home).roster().players())
                .singleElement()
                .returns("Ann", PlayerRecord::name)
                .returns(2L, PlayerRecord::won);
    }

    @Test
    void aPlayerForgottenInTheMiddleOfAMatchIsNotShownOrStoredAgain() throws IOException {
        Desk desk = play("Anne", "sssss" + "rss")
                .click("Players")
                .open(0)
                .click("Forget")
                .click("Forget for good");
        assertThat(desk.click("Players").words()).contains("Player 1").noneMatch(text -> text.contains("Anne"));
        desk.keys("sss" + "r" + "sssss");
        assertThat(Records.in(home).roster().knownNames()).doesNotContain("Anne");
    }

    @Test
    void aForgottenFriendIsTakenOffTheWelcome() {
        play("Bob", "sssss");
        Desk desk = new Desk(home, "--name", "Ann", "--versus", "Bob");
        desk.click("Players").open(0).click("Forget").click("Forget for good").click("Players");
        assertThat(desk.text("Friend’s name")).isEmpty();
    }
}
