package sps.core.records;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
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
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sps.core.Plays;
import sps.core.game.Game;
import sps.core.game.Opponent;
import sps.core.play.History;
import sps.core.play.Match;
import sps.core.play.Score;
import sps.core.play.ScoringPolicy;
import sps.core.rules.InvalidInputException;
import sps.core.rules.Outcome;
import sps.core.rules.Rules;

class HallOfFameTest {
    private static final ScoringPolicy TEN_POINTS = Game.classic().scoring();
    private static final Opponent UNIFORM = Opponent.parse("uniform");

    @TempDir
    Path folder;

    @Test
    void anEmptyHallCreatesNothingUntilAGameIsSaved() throws IOException {
        Path deep = folder.resolve("a/b");
        HallOfFame hall = new HallOfFame(deep, Clock.fixed(Instant.parse("2026-01-02T03:04:05.678Z"), ZoneOffset.UTC));
        assertThat(hall.read().boards()).isEmpty();
        assertThat(deep).doesNotExist();
        hall.save("Zoë 山田", Score.of(4, 3, 2, 11, 7), CLASSIC);
        assertThat(hall.file()).isEqualTo(deep.resolve("hall-of-fame.txt"));
        assertThat(hall.read().warnings()).isEmpty();
        assertThat(hall.read().boards().get(0).entries())
                .extracting(Entry::name, Entry::score, Entry::playedAt)
                .containsExactly(tuple("Zoë 山田", Score.of(4, 3, 2, 11, 7), Instant.parse("2026-01-02T03:04:05Z")));
    }

    /** The fixture was written by the first release. It must never be edited or regenerated. */
    @Test
    void aFileOfFormatOneOpensWholeAndTakesNewGames() throws IOException {
        HallOfFame hall = HallOfFame.in(folder);
        try (InputStream fixture = getClass().getResourceAsStream("hall-of-fame-format-1.txt")) {
            Files.copy(fixture, hall.file());
        }
        String before = Files.readString(hall.file());
        hall.save("Newcomer", TEN_NIL, CLASSIC);
        Listing listing = hall.read();
        assertThat(listing.warnings()).isEmpty();
        assertThat(Files.readString(hall.file())).startsWith(before);
        assertThat(listing.boards())
                .extracting(Board::category)
                .containsExactly(
                        CLASSIC,
                        Category.of(CLASSIC_RULES, TEN_POINTS, Opponent.parse("script:rock"), false),
                        Category.of(NamedRules.open("lizard-spock"), ScoringPolicy.firstToWins(2), UNIFORM, true));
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
        hall.save("Narrow", Score.of(5, 1, 4, 11, 9), CLASSIC);
        for (int i = 1; i <= 10; i++) {
            hall.save("Clean " + i, TEN_NIL, CLASSIC);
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
                Category.of(NamedRules.of("tab\there", CLASSIC_RULES.rules()), TEN_POINTS, UNIFORM, false),
                Category.of(NamedRules.of("classic", Rules.named("well")), TEN_POINTS, UNIFORM, false),
                Category.of(CLASSIC_RULES, ScoringPolicy.rounds(5), UNIFORM, false),
                Category.of(CLASSIC_RULES, TEN_POINTS, Opponent.parse("markov"), false),
                Category.of(CLASSIC_RULES, TEN_POINTS, UNIFORM, true));
        HallOfFame hall = HallOfFame.in(folder);
        EqualsTester tester = new EqualsTester();
        for (Category category : categories) {
            hall.save("Ann", TEN_NIL, category);
            tester.addEqualityGroup(category);
        }
        tester.testEquals();
        assertThat(hall.read().boards()).extracting(Board::category).isEqualTo(categories);
        assertThat(categories.get(5).toString()).matches("classic \\([0-9a-f]{16}\\), points:10, uniform, seeded");
        assertThat(CLASSIC).doesNotHaveSameHashCodeAs(categories.get(5));
    }

    @Test
    void onlyAFinishedClassicGameIsKept() {
        Match match = Plays.classicAgainst("stone");
        assertThat(HallOfFame.keeps(Game.classic(), match)).isFalse();
        Plays.play(match, "XXXXX");
        assertThat(HallOfFame.keeps(Game.classic(), match)).isTrue();
        assertThat(HallOfFame.keeps(Game.quick(), match)).isFalse();
    }

    @Test
    void aNameCannotForgeALine() {
        assertThatThrownBy(() -> HallOfFame.in(folder).save("a\nb", TEN_NIL, CLASSIC))
                .isInstanceOf(InvalidInputException.class);
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void aFailureNamesTheFileAndTheCause() throws IOException {
        Path file = Files.createFile(folder.resolve("file"));
        assertThatIOException()
                .isThrownBy(() -> HallOfFame.in(file).save("Ann", TEN_NIL, CLASSIC))
                .withMessageContainingAll("not saved", "hall-of-fame.txt", file + " is not a folder");
        Files.createDirectory(HallOfFame.in(folder).file());
        assertThatIOException()
                .isThrownBy(HallOfFame.in(folder)::read)
                .withMessageContainingAll("Cannot read", "hall-of-fame.txt");
    }

    @Test
    void aLoneDefeatGetsNoTrophy(@TempDir Path empty) throws IOException {
        HallOfFame fresh = HallOfFame.in(empty);
        fresh.save("Ann", Halls.TEN_NIL.opposite(), Halls.CLASSIC);
        assertThat(fresh.read().boards().get(0).trophyWinners()).isEmpty();

        fresh.save("Bo", Halls.TEN_NIL, Halls.CLASSIC);
        fresh.save("Bo", Halls.TEN_NIL, Halls.CLASSIC);
        assertThat(fresh.read().boards().get(0).trophyWinners()).containsExactly("Bo");
    }

    @Test
    void aPolicyWithoutItsOwnToStringHasOneBoard() {
        final class Plain implements ScoringPolicy {
            @Override
            public int points(Outcome outcome) {
                return 1;
            }

            @Override
            public boolean isOver(History first) {
                return true;
            }
        }
        Opponent uniform = Opponent.parse("uniform");

        assertThat(Category.of(Halls.CLASSIC_RULES, new Plain(), uniform, false))
                .isEqualTo(Category.of(Halls.CLASSIC_RULES, new Plain(), uniform, false));
    }
}
