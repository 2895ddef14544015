package sps.cli.listing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sps.cli.Result;
import sps.cli.Sps;

class ScoresCommandTest {
    @TempDir
    Path home;

    private static Result win(Path home, String name) {
        return Sps.in(home).typing("p", "p", "p", "p", "p").run("--name", name, "--opponent", "script:rock");
    }

    private Result scores(String format) {
        return Sps.in(home).run("scores", "--format", format);
    }

    @Test
    void onlyFinishedClassicGamesAreStored() {
        Sps.in(home).typing("Ann", "p", "q").run();
        Sps.in(home).typing("Ann", "p").run("--until", "rounds:1", "--no-save");
        Sps.in(home).typing("p").run("--until", "rounds:1", "--game", "quick");
        assertThat(scores("table").out()).contains("empty");
        assertThat(scores("json").out()).isEqualTo("[]\n");
    }

    @Test
    void aDigestIsShownOnlyWhereTwoTablesShareAName() throws IOException {
        Path file = home.resolve("house.txt");
        for (String verb : new String[] {"covers", "wraps"}) {
            assertThat(scores("table").out()).doesNotContain("house.txt (");
            Files.writeString(file, "Paper " + verb + " Rock\nRock breaks Scissors\nScissors cut Paper");
            Sps.in(home).typing("Ann", "p").run("--until", "rounds:1", "--rules", file.toString());
        }
        assertThat(scores("table").linesWith("house.txt (")).hasSize(2).doesNotHaveDuplicates();
    }

    @Test
    void csvAndJsonHoldEveryField() {
        win(home, "=\"Zoë\"");
        String time = "\\d{4}-\\d\\d-\\d\\dT\\d\\d:\\d\\d:\\d\\dZ";
        assertThat(scores("csv").out().replaceAll(time, "TIME").lines())
                .containsExactly(
                        "rank,name,points,opponent_points,wins,draws,losses,rules,rules_digest,scoring,opponent,seeded,played_at",
                        "1,\"'=\"\"Zoë\"\"\",10,0,5,0,0,classic,837588be7e5b5014,points:10,script:rock,false,TIME");
        assertThat(scores("JSON").out().replaceAll(time, "TIME"))
                .startsWith("[\n  {\n    \"rank\": 1,\n    \"name\": \"=\\\"Zoë\\\"\",\n    \"points\": 10,\n")
                .endsWith("\"seeded\": false,\n    \"played_at\": \"TIME\"\n  }\n]\n");
    }

    @Test
    void theTableShowsEachGroupsTopTenUnlessAskedForAll() {
        for (int i = 0; i < 11; i++) {
            win(home, "Ann");
        }
        Sps.in(home).typing("Bo", "p").run("--until", "rounds:1", "--seed", "1", "--rules", "well");
        assertThat(scores("table").linesWith("Ann")).hasSize(10);
        assertThat(scores("table").out()).containsSubsequence("1 more", "Rules well", "rounds:1", "seeded", "Bo");
        assertThat(Sps.in(home).run("scores", "--all").linesWith("Ann")).hasSize(11);
        assertThat(scores("csv").linesWith("Ann")).hasSize(11);
    }

    @Test
    void aCutOffLineGivesAWarningAndHidesNothingElse() throws IOException {
        win(home, "Older");
        Files.writeString(home.resolve("ledger.txt"), "1234abcd\t2026-", StandardOpenOption.APPEND);
        win(home, "Newer");
        Result result = scores("csv");
        assertThat(result.status()).isZero();
        assertThat(result.out()).contains("Older", "Newer").hasLineCount(3);
        assertThat(result.err()).hasLineCount(1).contains("Line 4", "damaged");
    }

    @Test
    void ifSavingFailsThePlayerIsToldAndTheGameGoesOn() throws IOException {
        Result result = win(Files.createFile(home.resolve("file")), "Ann");
        assertThat(result.err()).hasLineCount(1).contains("was not saved", "is not a folder");
        assertThat(result.out()).contains("Congratulations, Ann!", "Final scores");
    }

    @Test
    void aNewerFormatIsExplained() throws IOException {
        Files.writeString(home.resolve("ledger.txt"), "sps-ledger 2\n");
        assertThat(scores("table").status()).isOne();
        assertThat(scores("table").err()).contains("newer sps");
    }
}
