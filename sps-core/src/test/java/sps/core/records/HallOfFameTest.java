package sps.core.records;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.tuple;
import static sps.core.records.Halls.CLASSIC;
import static sps.core.records.Halls.CLASSIC_RULES;
import static sps.core.records.Halls.TEN_NIL;
import static sps.core.records.Halls.names;

import com.google.common.testing.EqualsTester;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sps.core.play.Score;
import sps.core.rules.Rules;

class HallOfFameTest {
    private static final String TEN_POINTS = "points:10";
    private static final String UNIFORM = "uniform";

    @TempDir
    Path folder;

    @Test
    void anEmptyHallCreatesNothingUntilAGameIsSaved() throws IOException {
        Path deep = folder.resolve("a/b");
        HallOfFame hall = HallOfFame.in(deep);
        assertThat(hall.read().boards()).isEmpty();
        assertThat(deep).doesNotExist();
        Halls.save(deep, "Zoë 山田", new Score(4, 3, 2, 11, 7), CLASSIC);

        assertThat(hall.read().warnings()).isEmpty();
        assertThat(hall.read().boards().get(0).entries())
                .extracting(Entry::name, Entry::score, entry -> entry.playedAt().getNano())
                .containsExactly(tuple("Zoë 山田", new Score(4, 3, 2, 11, 7), 0));
    }

    /** The fixture was written by the first release. It must never be edited or regenerated. */
    @Test
    void aFileOfFormatOneOpensWholeAndTakesNewGames() throws IOException {
        HallOfFame hall = HallOfFame.in(folder);
        try (InputStream fixture = getClass().getResourceAsStream("hall-of-fame-format-1.txt")) {
            Files.copy(fixture, folder.resolve("hall-of-fame.txt"));
        }
        Halls.save(folder, "Newcomer", TEN_NIL, CLASSIC);
        Listing listing = hall.read();
        assertThat(listing.warnings()).isEmpty();
        assertThat(listing.boards())
                .extracting(Board::category)
                .containsExactly(
                        CLASSIC,
                        Halls.category(CLASSIC_RULES, TEN_POINTS, "script:rock", false),
                        Halls.category(NamedRules.open("lizard-spock"), "wins:2", UNIFORM, true));
        assertThat(listing.boards().get(1).entries())
                .extracting(Entry::toString)
                .containsExactly(
                        "1. Zoë 11-1 (won 5, drew 1, lost 0)",
                        "2. 山田 10-10 (won 0, drew 10, lost 0)",
                        "3. =a,\"b\" 0-10 (won 0, drew 0, lost 5)");
        assertThat(names(hall)).containsExactlyInAnyOrder("Newcomer", "Ann", "Zoë", "山田", "=a,\"b\"", "Player 1");
    }

    @Test
    void gamesAreRankedAsInClassicAndLevelOnesShareAPlace() throws IOException {
        HallOfFame hall = HallOfFame.in(folder);
        Halls.save(folder, "Narrow", new Score(5, 1, 4, 11, 9), CLASSIC);
        for (int i = 1; i <= 10; i++) {
            Halls.save(folder, "Clean " + i, TEN_NIL, CLASSIC);
        }
        Board board = hall.read().boards().get(0);
        assertThat(board.topTen()).hasSize(10).allMatch(entry -> entry.rank() == 1);
        assertThat(board.entries().get(0).name()).isEqualTo("Clean 1");
        assertThat(board.entries().get(10)).extracting(Entry::rank, Entry::name).containsExactly(11, "Narrow");
    }

    @Test
    void onlyLikeIsRankedWithLike() throws IOException {
        List<Category> categories = List.of(
                CLASSIC,
                Halls.category(NamedRules.of("tab\there", CLASSIC_RULES.rules()), TEN_POINTS, UNIFORM, false),
                Halls.category(NamedRules.of("classic", Rules.named("well")), TEN_POINTS, UNIFORM, false),
                Halls.category(CLASSIC_RULES, "rounds:5", UNIFORM, false),
                Halls.category(CLASSIC_RULES, TEN_POINTS, "markov", false),
                Halls.category(CLASSIC_RULES, TEN_POINTS, UNIFORM, true));
        HallOfFame hall = HallOfFame.in(folder);
        EqualsTester tester = new EqualsTester();
        for (Category category : categories) {
            Halls.save(folder, "Ann", TEN_NIL, category);
            tester.addEqualityGroup(category);
        }
        tester.testEquals();
        assertThat(hall.read().boards()).extracting(Board::category).isEqualTo(categories);
        assertThat(categories.get(5).toString()).matches("classic \\([0-9a-f]{16}\\), points:10, uniform, seeded");
        assertThat(CLASSIC).doesNotHaveSameHashCodeAs(categories.get(5));
    }

    @Test
    void aFailureNamesTheFileAndTheCause() throws IOException {
        Path file = Files.createFile(folder.resolve("file"));
        assertThatIOException()
                .isThrownBy(() -> Halls.save(file, "Ann", TEN_NIL, CLASSIC))
                .withMessageContainingAll("not saved", "ledger.txt", file + " is not a folder");
        Files.createDirectory(folder.resolve("ledger.txt"));
        assertThatIOException()
                .isThrownBy(HallOfFame.in(folder)::read)
                .withMessageContainingAll("Cannot read", "ledger.txt");
    }

    @Test
    void aListingKeepsItsOwnCopyOfAList() {
        List<String> warnings = new ArrayList<>();
        Listing listing = new Listing(List.of(), warnings);
        warnings.add("later");

        assertThat(listing.warnings()).isEmpty();
    }

    @Test
    void aLoneDefeatGetsNoTrophy(@TempDir Path empty) throws IOException {
        HallOfFame fresh = HallOfFame.in(empty);
        Halls.save(empty, "Ann", Halls.TEN_NIL.opposite(), Halls.CLASSIC);
        assertThat(fresh.read().boards().get(0).trophyWinners()).isEmpty();

        Halls.save(empty, "Bo", Halls.TEN_NIL, Halls.CLASSIC);
        Halls.save(empty, "Bo", Halls.TEN_NIL, Halls.CLASSIC);
        assertThat(fresh.read().boards().get(0).trophyWinners()).containsExactly("Bo");
    }
}
