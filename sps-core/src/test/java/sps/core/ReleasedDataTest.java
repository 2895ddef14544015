package sps.core;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import sps.core.host.Host;
import sps.core.host.Records;
import sps.core.host.Roster;
import sps.core.host.Sitting;
import sps.core.play.Duel;
import sps.core.play.Match;
import sps.core.play.Score;
import sps.core.play.ScoringPolicy;
import sps.core.rules.Outcome;
import sps.core.rules.Rules;
import sps.core.rules.Shape;

/** What 1.1.0 stored, on tables with odd verbs, ties and emoji. That release wrote the fixtures; never edit them. */
class ReleasedDataTest {
    private static final Path FIXTURES = Path.of("src/test/resources/sps/core/released-1.1.0");
    private static final ScoringPolicy TWO_WINS = ScoringPolicy.firstToWins(2);
    private static final Score ONE_NIL = new Score(1, 0, 0, 1, 0);
    private static final int TABLES_IN_THE_JOURNAL = 15;

    /** A table's text, what it meant, and a match and a duel that were saved on it at 1-0, with a choice waiting. */
    record Table(String text, String meaning, String match, String duel) {
        Rules built() {
            Rules.Builder builder = Rules.builder();
            meaning.lines().map(line -> line.split("\t")).forEach(cell -> {
                switch (cell[0]) {
                    case "shape" -> builder.shape(cell[1], cell[2]);
                    case "tie" -> builder.tie(cell[1], cell[2]);
                    default -> builder.rule(cell[1], cell[2], cell[3]);
                }
            });
            return builder.build();
        }

        @Override
        public String toString() {
            return text;
        }
    }

    static List<Table> tables() throws IOException {
        return Stream.of(Files.readString(FIXTURES.resolve("tables.txt")).split("=====\n"))
                .map(block -> block.split("-----\n"))
                .map(part -> new Table(part[0], part[1], part[2].split("\n")[0], part[2].split("\n")[1]))
                .toList();
    }

    private static String meaning(Rules rules) {
        StringBuilder lines = new StringBuilder();
        rules.shapes()
                .forEach(shape ->
                        lines.append("shape\t" + shape + "\t" + shape.key().orElseThrow() + "\n"));
        for (Shape own : rules.shapes()) {
            for (Shape other : rules.shapes()) {
                if (rules.outcome(own, other) == Outcome.WIN) {
                    lines.append("win\t" + own + "\t" + rules.verb(own, other) + "\t" + other + "\n");
                } else if (rules.outcome(own, other) == Outcome.DRAW && own.index() < other.index()) {
                    lines.append("tie\t" + own + "\t" + other + "\n");
                }
            }
        }
        return lines.toString();
    }

    @ParameterizedTest
    @MethodSource("tables")
    void aTableKeepsItsTextAndItsTextKeepsItsMeaning(Table table) {
        assertThat(table.built().text()).isEqualTo(table.text());
        assertThat(meaning(Rules.parse(table.text()))).isEqualTo(table.meaning());
        assertThat(Rules.parse("\uFEFF" + table.text().replace("\n", " \r\n\r\n")))
                .isEqualTo(table.built());
    }

    @ParameterizedTest
    @MethodSource("tables")
    void savedTextResumesAtItsScoreAndIsWonByTheSameShape(Table table) {
        Rules rules = table.built();
        Shape winner = rules.counters(rules.shapes().get(1)).get(0);
        Match match = Match.resume(table.match(), TWO_WINS, past -> winner);
        Duel duel = Duel.resume(table.duel(), TWO_WINS);
        assertThat(List.of(match.score(), duel.score())).containsOnly(ONE_NIL);

        match.nextTurn().play(winner);
        duel.choose(Duel.Side.FIRST, winner);

        assertThat(match.result()).contains(Outcome.WIN);
        assertThat(duel.result()).contains(Outcome.WIN);
    }

    @Test
    void theJournalOpensWhole(@TempDir Path home) throws IOException {
        Records records = Records.in(Fixtures.copy(FIXTURES.resolve("home"), home));
        Roster roster = records.roster();

        for (int i = 0; i < TABLES_IN_THE_JOURNAL; i++) {
            assertThat(roster.player("Won " + i).review().lead().values()).containsExactly(0L, 1L, 2L);
            Host host = Host.resume(roster.unfinished("Left " + i).orElseThrow(), records);
            assertThat(meaning(host.setup().game().rules()))
                    .isEqualTo(tables().get(i).meaning());
            assertThat(host.current().score()).isEqualTo(ONE_NIL);
        }
        assertThat(roster.warnings()).isEmpty();
    }

    @Test
    void aLaterPlayerOfASeededEveningMeetsTheShapesThatWereToCome(@TempDir Path home) throws IOException {
        Records records = Records.in(Fixtures.copy(FIXTURES.resolve("home"), home));
        Roster roster = records.roster();
        Sitting fourth =
                Host.resume(roster.unfinished("Fourth").orElseThrow(), records).current();

        while (!fourth.isOver()) {
            fourth.play(Plays.CLASSIC.shape("paper"));
        }

        assertThat(fourth.transcript()).contains(Plays.transcript("P".repeat(12), "SSSXXPXXXPSX"));
    }

    @Test
    void aScriptThatWasStoredWithADottedSmallIResumes(@TempDir Path home) throws IOException {
        Records records = Records.in(Fixtures.copy(FIXTURES.resolve("home"), home));
        Roster roster = records.roster();

        Host host = Host.resume(roster.unfinished("İpek").orElseThrow(), records);

        Shape rope = host.setup().game().rules().shape("İp");
        assertThat(host.current().play(rope).opponent()).isEqualTo(rope);
    }
}
