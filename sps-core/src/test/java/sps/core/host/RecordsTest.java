package sps.core.host;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static sps.core.host.Evenings.ONE_WIN;
import static sps.core.host.Evenings.duelWith;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import sps.core.Fixtures;
import sps.core.Plays;
import sps.core.play.Score;
import sps.core.records.Entry;
import sps.core.records.Halls;
import sps.core.review.Review;
import sps.core.rules.InvalidInputException;

class RecordsTest {
    private Path home;
    private Records records;

    @BeforeEach
    void useAFolderThatIsNotThereYet(@TempDir Path folder) {
        home = folder.resolve("new");
        records = Records.in(home);
    }

    private List<String> keep(String name, String keys) {
        return Evenings.keep(records, ONE_WIN, name, keys);
    }

    private List<String> players() throws IOException {
        return records.roster().players().stream().map(PlayerRecord::toString).toList();
    }

    private List<String> famous() throws IOException {
        return records.hallOfFame().read().boards().stream()
                .flatMap(board -> board.entries().stream())
                .map(Entry::name)
                .toList();
    }

    private void edit(String file, UnaryOperator<String> change) throws IOException {
        Files.writeString(home.resolve(file), change.apply(Files.readString(home.resolve(file))));
        records = Records.in(home);
    }

    @Test
    void aPlayersResultsAreCountedByOpponentAndTheirRoundsIncludeUnfinishedMatches() throws IOException {
        Stream.of("p", "x", "sp", "ss", "p").forEach(keys -> keep("Ann", keys));
        Evenings.keep(records, duelWith("ANN"), "Bo", "sp");

        PlayerRecord ann = records.roster().player("ann");

        assertThat(ann).hasToString("ANN (won 4, drew 0, lost 1)");
        assertThat(ann.opponents()).hasToString("[script:stone 3-0-1, Bo 1-0-0]");
        assertThat(List.of(ann.matches(), ann.rounds(), ann.longestWinningRun()))
                .containsExactly(5L, 8L, 3L);
        assertThat(ann.unfinished()).isOne();
        assertThat(ann.review()).isEqualTo(Review.of(Evenings.transcripts(ann)));
        assertThat(Evenings.transcripts(ann)).last().hasToString("Transcript[Paper against Stone]");
        assertThat(records.roster().knownNames()).containsExactly("Bo", "ANN");
    }

    @ParameterizedTest
    @CsvSource({"Zoë, ZOE\u0308", "Straße, STRASSE", "Σίσυφος, ΣΊΣΥΦΟΣ", "İpek, ipek", "Ann, Ａｎｎ"})
    void aNameIsOnePersonInAnyCaseAndNormalForm(String one, String other) throws IOException {
        keep(one, "p");
        keep(other, "p");

        assertThat(records.roster().players())
                .singleElement()
                .extracting(PlayerRecord::won)
                .isEqualTo(2L);
    }

    @ParameterizedTest
    @ValueSource(strings = {"\u200D", "\u3164 \u2800", "\uFE0F\u00AD"})
    void aNameWithNothingVisibleIsBlank(String name) throws IOException {
        keep(name, "p");

        assertThat(players()).containsExactly("Player 1 (won 1, drew 0, lost 0)");
        assertThat(records.roster().knownNames()).isEmpty();
    }

    @Test
    void renamingMergesAndCoversTheHallOfFame() throws IOException {
        Stream.of("Anm", "Bo", "Annabel", "anm").forEach(name -> keep(name, "p"));
        Halls.save(records.folder(), "Old", new Score(0, 0, 1, 0, 1), Halls.CLASSIC);

        assertThat(records.rename("ANM", " Annabel ")).isEqualTo("Annabel");
        records.rename("old", "Öld");

        assertThat(records.roster().players()).extracting(PlayerRecord::won).containsExactly(3L, 1L, 0L);
        assertThat(famous()).containsExactlyInAnyOrder("Annabel", "Annabel", "Annabel", "Bo", "Öld");
        assertThat(records.hallOfFame().read().warnings()).isEmpty();
        assertThat(records.roster().warnings()).isEmpty();
        assertThatThrownBy(() -> records.rename("Bo", "\u200B")).isInstanceOf(InvalidInputException.class);
        assertThatThrownBy(() -> records.rename("Anabel", "X")).hasMessageContaining("Did you mean Annabel?");
    }

    @Test
    void theForgottenLeaveNoNameOnTheDiskAndTheirDuelsStay() throws IOException {
        keep("Zoë", "p");
        keep("Zoë", "s");
        Evenings.keep(records, duelWith("Bo"), "Zoë", "sp");
        Evenings.keep(records, duelWith("Zoë"), "Bo", "ss");

        records.forget("ZOË");

        assertThat(home.resolve("ledger.txt")).content(UTF_8).doesNotContain("Zo");
        assertThat(players()).containsExactly("Bo (won 1, drew 0, lost 0)");
        assertThat(records.roster().player("Bo").opponents()).hasToString("[(forgotten) 1-0-0]");
        assertThat(records.roster().unfinished()).isEmpty();
    }

    @Test
    void filesSavedAgainByAnEditorReadAndMendTheSame() throws IOException {
        keep("Zoë", "p");
        keep("Bo", "p");
        for (String file : List.of("ledger.txt", "tables/837588be7e5b5014.txt")) {
            edit(file, text -> "\uFEFF" + text.replace("\n", " \r\n\r\n").stripTrailing());
        }

        records.rename("Zoë", "Zoe");

        assertThat(players()).containsExactly("Bo (won 1, drew 0, lost 0)", "Zoe (won 1, drew 0, lost 0)");
        assertThat(famous()).containsExactlyInAnyOrder("Bo", "Zoe");
        assertThat(records.roster().warnings()).isEmpty();
    }

    @Test
    void aDamagedLineIsToldOnceAndHidesNothingElse() throws IOException {
        keep("Ann", "s");
        keep("Bo", "s");
        edit("ledger.txt", text -> text.substring(0, text.length() - 9));

        assertThat(keep("Cy", "s")).isEmpty();

        assertThat(records.roster().players())
                .extracting(player -> player.name() + " " + player.rounds())
                .containsExactly("Ann 1", "Bo 0", "Cy 1");
        assertThat(records.roster().warnings()).singleElement().asString().startsWith("Line 5 of ");
    }

    @Test
    void aDamagedTableIsToldAndRepairedByTheNextMatchOnIt() throws IOException {
        keep("Ann", "s");
        edit("tables/837588be7e5b5014.txt", text -> text.replace("wraps", "hugs"));
        assertThat(records.roster().warnings()).singleElement().asString().contains("It has been changed");
        assertThat(records.roster().unfinished()).isEmpty();

        keep("Bo", "p");

        assertThat(records.roster().warnings()).isEmpty();
        assertThat(records.roster().unfinished()).isPresent();
    }

    @Test
    void aNewerLedgerIsLeftAlone() throws IOException {
        keep("Ann", "p");
        edit("ledger.txt", text -> text.replace("sps-ledger 1", "sps-ledger 3"));
        String before = Files.readString(home.resolve("ledger.txt"));

        assertThat(keep("Bo", "p")).singleElement().asString().contains("ledger.txt", "format 3, from a newer sps");
        assertThatIOException().isThrownBy(records::roster).withMessageContaining("format 3");
        assertThatIOException().isThrownBy(() -> records.forget("Ann"));

        assertThat(home.resolve("ledger.txt")).content(UTF_8).isEqualTo(before);
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void newFoldersArePrivate() throws IOException {
        keep("Ann", "s");

        assertThat(Stream.of(home, home.resolve("tables")))
                .allSatisfy(folder -> assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(folder)))
                        .isEqualTo("rwx------"));
    }

    /** The fixture was written by 1.1.0, and is never edited. */
    @Test
    void formatOneOpens() throws Exception {
        Records stored = Records.in(
                Fixtures.copy(Path.of(getClass().getResource("format-1").toURI()), home.getParent()));
        Roster roster = stored.roster();

        assertThat(roster.warnings()).isEmpty();
        assertThat(roster.players())
                .hasToString("[Al (won 0, drew 0, lost 0), Bo (won 1, drew 0, lost 0), Cy (won 0, drew 0, lost 0), "
                        + "Dee (won 0, drew 0, lost 0), Zoë (won 1, drew 0, lost 1)]");
        assertThat(roster.player("Bo").opponents()).hasToString("[Zoë 1-0-0]");
        Host host = Host.resume(roster.unfinished("Cy").orElseThrow(), stored);
        assertThat(Evenings.play(host, "rrr").transcript().orElseThrow())
                .hasToString("Transcript[Well against Rock, Rock against Rock, Rock against Paper, Rock against Well]");
    }

    static Stream<UnaryOperator<String>> waysToDamageZoesLine() {
        return Stream.of(
                text -> text.substring(0, text.indexOf("Zoë") + 2),
                text -> text.substring(0, text.indexOf("Zoë") + 4),
                text -> text.replace("Zoë", "ZOE\u0308"),
                text -> text.replaceFirst("\t(Zoë)\t+", " $1 "));
    }

    @ParameterizedTest
    @MethodSource("waysToDamageZoesLine")
    void forgettingClearsADamagedLineThatHoldsTheNameAndNoOther(UnaryOperator<String> damage) throws IOException {
        Stream.of("Zoëlla", "Bo", "Zoë").forEach(name -> keep(name, "s"));
        edit(
                "ledger.txt",
                text -> text.substring(0, text.lastIndexOf("\tZoë\t")).replace("Zoëlla\t-", "Zoëlla\t+")
                        + damage.apply(text.substring(text.lastIndexOf("\tZoë\t"))));
        assertThat(records.roster().warnings()).hasSize(2);

        records.forget("zoë");

        assertThat(home.resolve("ledger.txt"))
                .content(UTF_8)
                .containsOnlyOnce("Z")
                .contains("Zoëlla");
        assertThat(records.roster().warnings()).singleElement().asString().startsWith("Line 2 ");
        assertThat(records.roster().knownNames()).contains("Bo");
    }

    @Test
    void soItDoesWithALineThatAnEditorSavedInAnotherEncodingOrThatRunsIntoTheNext() throws IOException {
        keep("Zoë", "s");
        keep("Bo", "s");
        Path ledger = home.resolve("ledger.txt");
        Files.writeString(ledger, Files.readString(ledger).replaceFirst("Zoë\t-\n", "Zoë\t-"), ISO_8859_1);

        Records.in(home).forget("Zoë");

        assertThat(ledger).content(UTF_8).doesNotContain("Zo");
        assertThat(records.roster().knownNames()).hasSize(2).contains("Bo");
        assertThat(records.roster().warnings()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "script:stone, oracle, no opponent 'oracle'",
        "'rock,rock', 'rock,well', the table lacks",
        "wins:1, wins:0, whole number",
        "'\t\tunproved', '\tx\tunproved', A seed is"
    })
    void anUnfinishedMatchThatCannotBeResumedIsReported(String part, String unknown, String cause) throws IOException {
        keep("Ann", "s");
        edit(
                "ledger.txt",
                text -> text.replace(
                        text.lines().toList().get(2) + "\n",
                        Evenings.forged(text.lines().toList().get(2), part, unknown)));

        assertThat(records.roster().unfinished()).isEmpty();
        assertThat(records.roster().warnings()).singleElement().asString().contains("Ann's unfinished match", cause);
    }

    @Test
    void noLineHoldsAnotherMatchsMoves() throws IOException {
        Host host = Host.open(Setup.of("classic").with(Setup.Part.SEED, "1"), records);
        for (int i = 0; i < 31; i++) {
            Evenings.playAndKeep(host.seat("Bo"), "sss");
        }

        List<String> lines = Files.readAllLines(home.resolve("ledger.txt"));
        assertThat(lines.subList(2, 33)).allMatch(line -> line.split(",", -1).length == 4);
        assertThat(lines.get(32)).contains("\tunproved\t120\t");
    }

    @Test
    void aRostersRoundsAreFoundAgainOnceTheLedgerIsWrittenAnew() throws IOException {
        keep("Ann", "sp");
        keep("Bo", "x");
        keep("Cy", "s");
        Roster before = records.roster();

        records.rename("Ann", "Bea");
        records.forget("Bo");

        assertThat(Evenings.transcripts(before.player("Ann"))).containsExactly(Plays.transcript("SP", "SS"));
        assertThat(Evenings.transcripts(before.player("Bo"))).isEmpty();
        assertThat(before.unfinished().orElseThrow().name()).isEqualTo("Cy");
    }
}
