package sps.cli.players;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sps.cli.Result;
import sps.cli.Sps;

class PlayersCommandTest {
    @TempDir
    Path home;

    @BeforeEach
    void annWinsFortyRoundsAndBoLeavesAfterOne() {
        Sps.in(home)
                .reading("Ann\n" + "p\n".repeat(40) + "y\nBo\nx\n")
                .run("--opponent", "script:rock", "--until", "wins:40");
    }

    private Result run(String commandLine) {
        return Sps.in(home).run(commandLine.split(" "));
    }

    private String json(String commandLine) {
        return run(commandLine + " --format json").out().replaceAll("[\\s\"]", "");
    }

    @Test
    void everybodyIsListed() {
        assertThat(run("players --plain").lines())
                .contains(
                        "Player: Ann, Matches: 1, Won: 1, Drawn: 0, Lost: 0, Unfinished: 0, Rounds: 40.",
                        "Player: Bo, Matches: 0, Won: 0, Drawn: 0, Lost: 0, Unfinished: 1, Rounds: 1.");
        assertThat(json("players"))
                .isEqualTo("[{name:Ann,matches:1,won:1,drawn:0,lost:0,rounds:40,longest_winning_run:1,unfinished:0},"
                        + "{name:Bo,matches:0,won:0,drawn:0,lost:0,rounds:1,longest_winning_run:0,unfinished:1}]");
    }

    @Test
    void onePersonHasTheirOpponentsAndTheirReview() {
        assertThat(run("players ANN").out())
                .containsSubsequence(
                        "Ann",
                        "script:rock",
                        "You keep playing Paper.",
                        "A learner foretold 39 of 40 shapes, where chance would give 13. You were easy",
                        "Your shapes",
                        "100%",
                        "The other side is all your opponents, taken as one. The other side favours",
                        "better than luck");
        assertThat(json("players ann"))
                .startsWith("{name:Ann,matches:1,")
                .contains(
                        "opponents:[{opponent:script:rock,person:false,won:1,drawn:0,lost:0}]",
                        "habits:[",
                        "FavoursPaper");
        assertThat(json("players Bo"))
                .endsWith("habits:[],luck:1.0,unfinished:1,foretold:1,foretold_by_chance:0,readable:false}");
    }

    @Test
    void aNameIsMendedInTheHallOfFameToo() {
        assertThat(run("players ann --rename Bo").err()).contains("cannot be undone", "add --merge");
        assertThat(run("players ann --rename Bo --merge")).isEqualTo(new Result(0, "Ann is now Bo.\n", ""));

        assertThat(json("players")).startsWith("[{name:Bo,matches:1,won:1,drawn:0,lost:0,rounds:41,");
        assertThat(json("scores")).contains("name:Bo").doesNotContain("Ann");
    }

    @Test
    void aMergeIsAskedAboutOnATerminal() {
        assertThat(Sps.in(home)
                        .onScreen()
                        .typing("")
                        .run("players", "Ann", "--rename", "bo")
                        .out())
                .contains("There is a player called Bo already.", "Nothing was changed");
        assertThat(Sps.in(home)
                        .onScreen()
                        .run("players", "Ann", "--rename", "Anna")
                        .out())
                .contains("Ann is now Anna.");
        assertThat(Sps.in(home)
                        .onScreen()
                        .typing("y")
                        .run("players", "Anna", "--rename", "Bo")
                        .out())
                .contains("Anna is now Bo.");
    }

    @Test
    void forgettingAsksFirstOnlyOnATerminal() {
        assertThat(Sps.in(home)
                        .onScreen()
                        .typing("")
                        .run("players", "Ann", "--forget")
                        .out())
                .contains("Nothing was changed");
        assertThat(json("scores")).contains("Ann");

        Sps.in(home).onScreen().typing("y").run("players", "Ann", "--forget");
        assertThat(run("players Bo --forget").out()).isEqualTo("Bo has been forgotten.\n");

        assertThat(json("players") + json("scores")).isEqualTo("[][]");
    }

    @ParameterizedTest
    @CsvSource({
        "players Anm, Did you mean Ann?",
        "players --forget, Say whom",
        "players Ann --forget --rename Cy, not both",
        "players Ann --rename=, blank",
        "players Ann --merge, goes with --rename",
        "players --format csv, 'table, json'"
    })
    void aMistakeIsExplained(String commandLine, String cause) {
        Result result = run(commandLine);

        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err()).hasLineCount(1).contains(cause);
    }
}
