package sps.cli.play;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sps.cli.Result;
import sps.cli.Sps;

class ClassicGameTest {
    private static final String WIN = "p\np\np\np\np";

    @TempDir
    Path home;

    private Sps typing(String... lines) {
        return Sps.in(home).typing(lines);
    }

    private static Result againstStone(Sps sps, String... more) {
        return sps.run(Stream.concat(Stream.of("--opponent", "script:stone"), Stream.of(more))
                .toArray(String[]::new));
    }

    /** The final table's rows, without the box and its padding. */
    private static List<String> rows(Result result) {
        return result.out()
                .substring(result.out().indexOf("Final scores"))
                .lines()
                .filter(line -> line.startsWith("│"))
                .skip(1)
                .map(line -> line.replaceAll("[│ ]+", " ").strip())
                .toList();
    }

    @Test
    void aRoundShowsBothShapesTheReasonTheWinnerAndBothScores() {
        assertThat(againstStone(typing("Ann", "x")).out())
                .containsSubsequence(
                        "Scissors (X), Paper (P) or Stone (S)? x",
                        "Ann: Scissors",
                        "Computer: Stone",
                        "Stone blunts Scissors. The computer wins the round.",
                        "Ann  ····",
                        " 0\n",
                        "Computer  ■■■■■■■■·",
                        " 2\n");
    }

    @Test
    void sIsStoneAndLosesToPaper() {
        assertThat(typing("Ann", "S").run("--opponent", "script:paper").out())
                .contains("Paper wraps Stone. The computer wins");
    }

    @Test
    void rIsRefusedWithAHintButRockIsAWord() {
        assertThat(againstStone(typing("Ann", "R", "rock")).out())
                .containsSubsequence("Round 1", "Stone is S and Scissors is X", "Both chose Stone", "Round 2");
    }

    @Test
    void anEveningEndsInARankedAndMarkedTable() {
        Result result = againstStone(typing(
                "Ann",
                "s\n".repeat(9) + "s",
                "y",
                "",
                "p\np\np\np\ns\np",
                "YES",
                "Cy",
                "p",
                "q",
                "maybe",
                "y",
                "Di",
                "x\nx\nx\nx\nx",
                ""));
        assertThat(result.out())
                .containsSubsequence(
                        "A shared victory! Ann and the computer finish 10-10.",
                        "Congratulations, Player 2! You win 11-1.",
                        "Please answer y or n.",
                        "The computer wins 10-0.");
        assertThat(rows(result))
                .containsExactly(
                        "1 Player 2 11 1 won BEST", "2 Ann 10 10 shared", "3 Di 0 10 lost WORST", "Cy 2 0 unfinished");
    }

    @Test
    void theNameOptionAnswersOnlyForTheFirstPlayer() {
        Result result = againstStone(typing(WIN, "y", "Bo", WIN, "no"), "--name", "Ann");
        assertThat(result.linesWith("What is your name?")).hasSize(1);
        assertThat(rows(result)).containsExactly("1 Ann 10 0 won", "1 Bo 10 0 won");
    }

    @Test
    void rIsARematchUnderTheSameName() {
        Result result = Sps.in(home)
                .typing("Ann", "p", "r", "x", "n")
                .run("--opponent", "script:rock", "--until", "wins:1", "--plain");

        assertThat(result.linesWith("What is your name?")).hasSize(1);
        assertThat(result.lines())
                .endsWith(
                        "Place: 1, Player: Ann, Points: 1, Computer: 0, Result: won.",
                        "Place: 2, Player: Ann, Points: 0, Computer: 1, Result: lost.");
    }

    @Test
    void aLonePlayerIsNeitherBestNorWorst() {
        assertThat(Sps.in(home)
                        .typing("Ann", "x")
                        .run("--opponent", "script:rock", "--until", "wins:1")
                        .out())
                .contains("lost")
                .doesNotContain("BEST", "WORST", "Mark", "★");
    }

    @Test
    void toQuitBeforeTheFirstRoundIsNoVictoryAndIsNotStored() {
        assertThat(Sps.in(home).run("--until", "quit", "--name", "Ann").out())
                .contains("unfinished")
                .doesNotContain("victory", "shared");
        assertThat(home).isEmptyDirectory();
    }

    @Test
    void onlyTheRivalSaysThatItRemembersAndHowToBeForgotten() {
        assertThat(Sps.in(home).typing("Ann").run("--opponent", "rival").out())
                .contains("remembers", "sps players Ann --forget");
        assertThat(Sps.in(home)
                        .typing("Ann")
                        .run("--opponent", "rival", "--no-save", "--plain")
                        .out())
                .contains("until sps ends");
        assertThat(Sps.in(home).typing("Ann").run("--opponent", "champion").out())
                .doesNotContain("remembers");
    }

    @Test
    void gReviewsTheMatchSoFar() {
        assertThat(Sps.in(home)
                        .reading("Ann\n" + "s\n".repeat(9) + "g\n")
                        .run("--opponent", "script:rock")
                        .out())
                .containsSubsequence("How Ann has played this match", "You keep playing Stone");
    }

    @Test
    void inputMayEndAnywhere() {
        String evening = "Ann\r\nX\r\nq\ny\nBo\n" + WIN + "\nn\n";
        for (int length = 0; length <= evening.length(); length++) {
            Result result = againstStone(Sps.in(home).reading(evening.substring(0, length)), "--no-save");
            assertThat(result.status()).isZero();
            assertThat(result.out()).containsOnlyOnce("Final scores").doesNotContain("\r");
        }
        assertThat(rows(againstStone(Sps.in(home).reading("Ann\n" + WIN)))).containsExactly("1 Ann 10 0 won");
    }

    @ParameterizedTest
    @ValueSource(strings = {"=1+1", "a,\"b\"", "<html><b>Al", "%s", "@|red x|@", "${user.home}", "@pom.xml", "Zoë"})
    void aNameIsShownAsTyped(String name) {
        assertThat(rows(againstStone(typing(name, WIN)))).containsExactly("1 " + name + " 10 0 won");
        assertThat(rows(againstStone(typing(WIN), "--name", name))).containsExactly("1 " + name + " 10 0 won");
    }

    @Test
    void bytesThatAreNotTextAreExplainedAndAskedAgain() {
        Result result = againstStone(Sps.in(home).reading("Zoë\nZoe\n".getBytes(ISO_8859_1)));

        assertThat(result.out()).containsSubsequence("not text in UTF-8", "What is your name? Zoe", "Hello, Zoe!");
    }

    @Test
    void anUnfitNameIsExplainedAndAskedAgain() {
        Result result = againstStone(typing("a".repeat(41), "\033[31mAnn", "b".repeat(5000), "Ann"));
        assertThat(result.out())
                .containsSubsequence("limit is 40", "control character", "4,096")
                .doesNotContain("\033");
        assertThat(rows(result)).containsExactly("Ann 0 0 unfinished");
    }

    @Test
    void wideLettersKeepTheTableAligned() {
        assertThat(againstStone(typing("山田", "q", "y", "Alexandra")).out()).contains("│ 山田      │", "│ Alexandra │");
    }

    @ParameterizedTest
    @ValueSource(strings = {"W", "山"})
    void theLongestNameKeepsEverythingWithinEightyColumns(String letter) {
        Result result = againstStone(typing(letter.repeat(40), WIN, "y", letter.repeat(40), "q"), "--rules", "rps-7");
        assertThat(result.lines())
                .filteredOn(line -> !line.startsWith("What is your name?"))
                .allSatisfy(line -> assertThat(line.replace("山", "  ")).hasSizeLessThanOrEqualTo(80));
        assertThat(String.join("", rows(result)).replaceAll("[^" + letter + "]", ""))
                .hasSizeGreaterThanOrEqualTo(80);
    }

    @Test
    void outsideUtf8EveryDrawingIsAscii() {
        assertThat(againstStone(typing("Ann", "x", "s", "l", WIN, "p").inAscii(), "--rules", "lizard-spock")
                        .out())
                .contains("####", "+---", "(______)", "Lizard")
                .matches("\\p{ASCII}*");
    }

    @Test
    void plainIsSentencesOnly() {
        assertThat(againstStone(typing("Ann", WIN).onScreen(), "--plain", "--color", "never")
                        .out())
                .contains(
                        "Ann chose Paper. The computer chose Stone.\nPaper wraps Stone. Ann wins the round.\nScore: Ann 2, Computer 0.",
                        "Place: 1, Player: Ann, Points: 10, Computer: 0, Result: won.")
                .matches("[\\w .,:!?()/\n-]*")
                .doesNotContain("--", "  ");
    }

    @Test
    void onlyATerminalIsAnimated() {
        assertThat(againstStone(typing("Ann", "p").onScreen()).out()).contains("three!", "\r");
        assertThat(againstStone(typing("Ann", "p"), "--color", "always").out()).doesNotContain("three!", "\r");
    }

    @Test
    void gAtTheQuestionShowsTheReviewAndAsksAgain() {
        Result result = Sps.in(home)
                .typing("Ann", "p", "G", "n")
                .run("--opponent", "script:rock", "--until", "wins:1", "--plain");

        assertThat(result.out())
                .containsSubsequence("Another player?", "How Ann has played", "Another player?", "Final scores");
    }

    @Test
    void aMatchThatIsLostOnADrawSaysSo() {
        assertThat(Sps.in(home)
                        .typing("Ann", "x", "s")
                        .run("--opponent", "script:rock", "--until", "points:3", "--plain")
                        .out())
                .containsSubsequence("The round is a draw.", "The draw's point ended the match.", "wins 3-1");
    }

    @Test
    void onlyTheFirstMatchAgainstTheRivalSaysHowToBeForgotten() {
        Sps ann = Sps.in(home).typing("Ann", "p", "n");

        assertThat(ann.run("--opponent", "rival", "--until", "rounds:1").out()).contains("To be forgotten");
        assertThat(ann.run("--opponent", "rival", "--until", "rounds:1").out()).doesNotContain("To be forgotten");
        assertThat(ann.run("players", "Ann").out()).contains("To be forgotten");
    }

    @Test
    void aBoardOfARuleFileHasAVersionAndADateOnlyIfItsNameIsShared() throws IOException {
        Path file = Files.writeString(home.resolve("wood.txt"), "Owl beats Moth\nMoth beats Frog\nFrog beats Owl");
        String[] args = {"--rules", file.toString(), "--opponent", "script:moth", "--until", "wins:1"};
        Sps.in(home).typing("Ann", "owl").run(args);
        assertThat(Sps.in(home).run("scores").out()).contains("wood").doesNotContainPattern("[0-9a-f]{8}");

        Files.writeString(file, "Owl beats Moth\nMoth beats Newt\nNewt beats Owl");
        Sps.in(home).typing("Ann", "owl").run(args);
        assertThat(Sps.in(home).run("scores").out())
                .containsPattern("\\(version 2, from [0-9]+ [A-Za-z]+ 20[0-9]{2}\\)")
                .doesNotContainPattern("[0-9a-f]{8}");
    }

    @Test
    void theRivalExplainsARoundAfterItsResultAndOnlyInClassic() {
        String[] args = {"--opponent", "rival", "--seed", "1", "--until", "rounds:5", "--plain", "--name", "Ann"};
        Result classic = Sps.in(home).typing("s", "s", "s", "s", "s", "n").run(args);

        assertThat(classic.linesWith("The rival expected Stone: ")).isNotEmpty();
        assertThat(classic.out())
                .containsSubsequence(
                        "Stone (S)? s",
                        "Ann chose Stone.",
                        "guessed.",
                        "Round 2.",
                        "Matches so far: Ann won 0, Computer won 1.");
        assertThat(Sps.in(home)
                        .typing("r", "q")
                        .run("--game", "quick", "--opponent", "rival")
                        .out())
                .doesNotContain("guessed", "expected");
    }

    @Test
    void afterAShortMatchTheReviewIsOfAllMatches() {
        assertThat(Sps.in(home)
                        .typing("Ann", "p", "p", "p", "r", "p", "p", "p", "r", "p", "p", "p", "g", "n")
                        .run("--opponent", "script:rock", "--until", "wins:3", "--plain")
                        .out())
                .containsSubsequence(
                        "played in all matches",
                        "You keep playing Paper.",
                        "A learner foretold 8 of 9 shapes",
                        "A sharp opponent will expect Paper and play Scissors.",
                        "These are the other side's. In 9 rounds: Stone 9",
                        "Over all matches, you did better than luck explains. You won 9 rounds more than you lost.");
    }
}
