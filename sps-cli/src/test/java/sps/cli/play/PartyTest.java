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
                .containsSubsequence(
                        "Final: Cy has a bye.", "Place 1: Cy.", "The trophy goes to Cy!");
    }

    @Test
    void aBracketOfThirtyTwoFitsFortyColumnsAsItFills() {
        List<String> args =
                new ArrayList<>(List.of("party", "--knockout", "--until", "wins:1", "--color", "never", "--no-save"));
        IntStream.rangeClosed(1, 32).forEach(number -> args.add(number + " Grandmother"));
        Result result = Sps.in(home)
                .onScreen(40)
                .with("TERM", "dumb") // Spares it 31 count-ins.
                .typing(String.join("\n", Collections.nCopies(31, "p\ns\n")))
                .run(args.toArray(String[]::new));

        assertThat(result.lines()).allMatch(line -> line.length() <= 40).contains("The trophy goes to 1 Grandmother!");
    }

    @Test
    void theTableFitsFortyColumns() {
        Result result = Sps.in(home)
                .onScreen(40)
                .typing("x", "p")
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
