package sps.cli.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sps.cli.Result;
import sps.cli.Sps;

class PartyTest {
    @TempDir
    Path home;

    private Result party(String moves, String options) {
        return Sps.in(home).typing(moves.split("")).run(("party " + options).split(" "));
    }

    @Test
    void aPipeIsAskedForNothingButMovesAndEachDuelIsKept() throws IOException {
        Path log = home.resolve("party.csv");
        Result result = Sps.in(home)
                .typing("spxpxp".split(""))
                .run("party", "Ann", "Bo", "Cy", "--until", "wins:1", "--plain", "--log", log.toString());

        assertThat(result.status()).isZero();
        assertThat(result.linesWith("?")).hasSize(6).allMatch(line -> line.contains("Stone (S)?"));
        assertThat(result.out()).containsSubsequence("The table so far", "Next, match 2 of 3: Ann against Cy.");
        assertThat(result.lines())
                .endsWith(
                        "Place: 1, Player: Bo, Won: 2, Drawn: 0, Lost: 0, Margin: +2, Mark: BEST.",
                        "Place: 2, Player: Ann, Won: 1, Drawn: 0, Lost: 1, Margin: 0.",
                        "Place: 3, Player: Cy, Won: 0, Drawn: 0, Lost: 2, Margin: -2.",
                        "The trophy goes to Bo!");
        assertThat(Files.readAllLines(log)).hasSize(4);
        assertThat(Sps.in(home).run("players", "--plain").out()).contains("Player: Bo, Matches: 2, Won: 2");
    }

    @Test
    void aPartyThatIsNotSavedStopsWithItsTableAndNoWayBack() {
        assertThat(party("xpq", "Ann Bo Cy Di --until wins:1 --plain --no-save").out())
                .containsSubsequence("The table after 1 of 6 matches", "Player: Ann, Won: 1", "Player: Cy, Won: 0")
                .doesNotContain("resume");
        assertThat(home).isEmptyDirectory();
    }

    @Test
    void aPartyThatIsPutAsideHasNoTrophyAndGoesOnWithOtherPeople() {
        Result begun = party("psq", "Ann, Bo, Cy, Di --until wins:1 --plain");
        Result resumed = Sps.in(home)
                .typing("ps".repeat(9).split(""))
                .run("resume", "--without", "bo", "--with", "Ed", "--with", "Flo", "--plain");

        assertThat(begun.out())
                .doesNotContain("trophy", "BEST", "Ann,,")
                .endsWith("To go on with the party, run: sps resume Ann\n");
        assertThat(resumed.out())
                .contains(
                        "Next, match 2 of 11: Cy against Di.",
                        "Player: Bo, Won: 0, Drawn: 0, Lost: 1, Margin: -1, Mark: went home.");
        assertThat(Sps.in(home).run("resume", "--without", "Zed").err()).contains("Zed", "Ann");
    }

    @Test
    void aPipeIsNotAskedForAPlayOffAndTheLevelShare() {
        assertThat(party("psspps", "Ann Bo Cy --until wins:1 --plain").lines())
                .endsWith("The trophy goes to Ann, Bo and Cy!");
        assertThat(Sps.in(home).run("resume", "--with", "Di").err())
                .contains("There is no unfinished party to resume.");
    }

    @Test
    void aKnockoutIsToldInSentencesAndRefusesANewcomer() {
        Result begun = party("ssspq", "--knockout Ann Bo Cy --until rounds:1 --plain");
        Result refused = Sps.in(home).run("resume", "--with", "Di");

        assertThat(begun.lines())
                .containsSubsequence("Semi-finals: Ann has a bye. Cy beat Bo 1-0.", "Final: Ann plays Cy.");
        assertThat(refused.status()).isEqualTo(2);
        assertThat(refused.err()).contains("Nobody can join a knockout");
        assertThat(Sps.in(home).run("resume", "--without", "Ann", "--plain").lines())
                .containsSubsequence("Final: Cy has a bye.", "Place 1: Cy.", "The trophy goes to Cy!");
    }

    @Test
    void aBracketOfThirtyTwoFitsFortyColumnsAsItFills() {
        List<String> args =
                new ArrayList<>(List.of("party", "--knockout", "--until", "wins:1", "--color", "never", "--no-save"));
        IntStream.rangeClosed(1, 32).forEach(number -> args.add(number + " Grandmother"));
        Result result = Sps.in(home)
                .onScreen(40)
                .with("TERM", "dumb") // Spares it 31 count-ins.
                .typing(String.join("\n", Collections.nCopies(31, "\np\ns")))
                .run(args.toArray(String[]::new));

        assertThat(result.lines()).allMatch(line -> line.length() <= 40).contains("The trophy goes to 1 Grandmother!");
    }

    private Result sps(String... args) {
        return Sps.in(home).run(args);
    }

    private String json() {
        return sps("parties", "--format", "json").out().replaceAll("\\s|\"", "");
    }

    @Test
    void resultsByHandComeAsOptionsCountInNoRecordAndGoBackAfterTheFinal() {
        party("ps", "--knockout Ann Bo Cy Di --until wins:1");

        assertThat(sps("resume", "--won", "di", "--won", "Di", "--plain").lines())
                .containsSubsequence("Di beat Cy.", "Di beat Ann.", "The trophy goes to Di!");
        assertThat(json())
                .startsWith("[{kind:knockout,finished:true,winners:[Di],places:[{name:Di,place:1},{name:Ann,place:2},"
                        + "{name:Bo,place:3},{name:Cy,place:3}],matches:[{first:Ann,second:Bo,winner:Ann,"
                        + "score:{first:1,second:0},play_off:false},{first:Cy,second:Di,winner:Di,play_off:false},");
        assertThat(sps("players", "--plain").out()).contains("Player: Di, Matches: 0");

        assertThat(sps("resume", "--undo", "--won", "Ann").lines())
                .containsSubsequence("Taken back: Di beat Ann.", "Ann beat Di.");
        assertThat(sps("parties", "--plain").out()).contains("What: a knockout of 4, Result: Won by Ann");
        assertThat(sps("parties", "1", "--plain").lines()).contains("Semi-finals: Ann beat Bo 1-0. Di beat Cy.");
    }

    @Test
    void aResultAfterTheFinalDoesNotGoToAnOlderParty() {
        party("q", "--knockout Ann Bo Cy Di");
        party("q", "--knockout Ann Bo");
        sps("resume", "--won", "Ann");

        assertThat(sps("resume", "--won", "Ann").err()).contains("Ann has no match left to play.");
        assertThat(sps("parties", "--plain").lines())
                .satisfiesExactly(
                        newest -> assertThat(newest).contains("Won by Ann"),
                        older -> assertThat(older).contains("Left after 0 of 3"));
    }

    @Test
    void aRefusedCommandChangesNothingAndLeavesNoLog() throws IOException {
        party("ps", "--knockout Ann Bo Cy Di --until wins:1");
        String used = Files.writeString(home.resolve("used.csv"), "kept").toString();
        String before = Files.readString(home.resolve("ledger.txt"));

        assertThat(sps("resume", "--without", "Cy", "--log", used).status()).isEqualTo(2);
        assertThat(sps("resume", "--undo", "--won", "Cy", "--won", "Nobody", "--log", used + "2")
                        .status())
                .isEqualTo(2);

        assertThat(home.resolve("ledger.txt")).hasContent(before);
        assertThat(Path.of(used + "2")).doesNotExist();
    }

    @Test
    void aFinalistWhoWentHomeComesBackAtTheirScore() {
        party("ps", "--knockout Ann Bo --until wins:2");
        assertThat(sps("resume", "--without", "Ann").status()).isZero();

        assertThat(Sps.in(home)
                        .typing("p", "s")
                        .run("resume", "--with", "Ann", "--plain")
                        .lines())
                .contains("The trophy goes to Ann!");
    }

    @Test
    void anOrganiserAtATerminalNamesWinnersPicksAMatchAndTakesResultsBack() {
        Result result = Sps.in(home)
                .onScreen(80)
                .with("TERM", "dumb")
                .typing(
                        "won Cy against Ann",
                        "undo",
                        "2",
                        "play di against ann",
                        "p",
                        "s",
                        "won zed",
                        "end",
                        "y",
                        "undo",
                        "q")
                .run("party", "Ann", "Bo", "Cy", "Di", "--until", "wins:1", "--plain");

        assertThat(result.out())
                .containsSubsequence(
                        "4 people",
                        "[1] Ann against [2] Bo.",
                        "Cy beat Ann.",
                        "Taken back: Cy beat Ann.",
                        "Bo beat Ann.",
                        "Hello, Ann and Di!",
                        "There is no guest 'zed'",
                        "Nobody has the trophy",
                        "Taken back: Ann beat Di 1-0.",
                        "To go on with the party");
    }

    @Test
    void aListComesFromAFileInAnOrderDrawnByLotAndOneThatIsUnfitStoresNothing() throws IOException {
        List<String> names = IntStream.rangeClosed(1, 64)
                .mapToObj(number -> "Smith, Ann " + number + "a")
                .toList();
        Path list =
                Files.writeString(home.resolve("class.txt"), "Name\n" + String.join("\n", names) + "\nSMITH, ANN 7A");

        assertThat(sps("party", "--knockout", "--names", list.toString()).err())
                .contains("class.txt: Line 66: SMITH, ANN 7A is on line 8 too.");
        assertThat(home.resolve("ledger.txt")).doesNotExist();

        Files.write(list, names);
        assertThat(sps("party", "--knockout", "--shuffle", "--names", list.toString(), "--plain")
                        .out())
                .contains(names)
                .contains("64 people")
                .doesNotContain(String.join(", ", names.subList(0, 8)));
        assertThat(sps("resume", "--without", "Smith, Ann 7a").status()).isZero();
    }

    @Test
    void aGoingThatEndsAKnockoutCanBeMendedAtOnce() {
        Result result = Sps.in(home)
                .onScreen(80)
                .typing("1", "3", "-Ann", "what?", "+Ann", "-Cy", "undo", "show", "q")
                .run("party", "--knockout", "Ann", "Bo", "Cy", "Di", "--plain", "--color", "never");

        assertThat(result.out())
                .containsSubsequence(
                        "The trophy goes to Cy!",
                        "It is over.",
                        "the final: Ann against Cy",
                        "The trophy goes to Ann!",
                        "Taken back: Cy beat Di.");
    }

    @Test
    void aPlusWithoutANameAfterTheFinalPromisesNoMatch() {
        Result result = Sps.in(home)
                .onScreen(80)
                .typing("1", "+", "")
                .run("party", "--knockout", "Ann", "Bo", "--plain", "--color", "never");

        assertThat(result.out()).contains("It is over.").doesNotContain("The match has not begun");
    }

    @Test
    void aPlayOffsResultsShowUnderTheTable() {
        Result result = Sps.in(home)
                .onScreen(80)
                .with("TERM", "dumb")
                .typing("1", "3", "2", "y", "3", "3", "1", "")
                .run("party", "Ann", "Bo", "Cy", "--plain");

        assertThat(result.lines())
                .containsSubsequence("Play-off: Ann beat Bo. Cy beat Ann. Cy beat Bo.", "The trophy goes to Cy!");
    }

    @Test
    void theTableFitsFortyColumns() {
        Result result = Sps.in(home)
                .onScreen(40)
                .typing("", "x", "p")
                .run("party", "Grandmother", "Bo", "--until", "wins:1", "--color", "never");

        assertThat(result.lines()).containsSubsequence("│ 1 │ Grandmother │ 1-0-0 │  +1 │", "Grandmother: BEST");
        assertThat(result.lines()).allMatch(line -> line.length() <= 40);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "Ann | 2 to 8 people, not 1",
                "A B C D E F G H I | 2 to 8 people, not 9",
                "Ann Bo ANN | two are called ANN",
                "Ann Bo --until best-of:4 | odd"
            })
    void aFaultIsRefusedBeforePlay(String options, String cause) {
        Result result = party("xp", options);

        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err()).contains(cause);
        assertThat(result.out()).isEmpty();
    }
}
