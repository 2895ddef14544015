package sps.core;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sps.core.host.Host;
import sps.core.host.Records;
import sps.core.host.Roster;
import sps.core.host.Setup;
import sps.core.host.Sitting;
import sps.core.play.Duel;
import sps.core.play.Match;
import sps.core.play.Round;
import sps.core.play.Transcript;
import sps.core.play.Turn;
import sps.core.records.Entry;
import sps.core.records.SavedTables;
import sps.core.rules.Outcome;
import sps.core.rules.Rules;

/** What 1.2.0 stored. That release wrote the fixtures; never edit them. */
class ReleaseOneTwoTest {
    private static final Path FIXTURES = Path.of("src/test/resources/sps/core/released-1.2.0");
    private static final Rules POND = Rules.builder()
            .shape("Owl", "O")
            .shape("Tree Frog", "F")
            .shape("Moth", "M")
            .shape("Żółw", "Z")
            .rule("Owl", "hunts", "Tree Frog")
            .rule("Tree Frog", "gulps", "Moth")
            .rule("Moth", "dazzles", "Żółw")
            .rule("Żółw", "outlasts", "Owl")
            .tie("Owl", "Moth")
            .tie("Tree Frog", "Żółw")
            .build();
    private static final Rules ODD = Rules.builder()
            .rule("Knight", "loses to", "Wizard")
            .rule("Wizard", "ties with", "Dragon")
            .rule("Dragon", "is beaten by", "Knight")
            .build();
    private static final String OTHERS =
            "Bo (won 0, drew 0, lost 2), Cy (won 0, drew 0, lost 0), Zoë (won 0, drew 0, lost 0)]";

    @Test
    void journalTwoOpensWhole(@TempDir Path scratch) throws IOException {
        Records records = Records.in(Fixtures.copy(FIXTURES.resolve("home"), scratch));
        Roster roster = records.roster();

        assertThat(roster.warnings()).isEmpty();
        assertThat(roster.players()).hasToString("[Ann (won 2, drew 0, lost 1), " + OTHERS);
        assertThat(roster.player("Bo").opponents()).hasToString("[Ann 0-0-1, (forgotten) 0-0-1]");
        assertThat(roster.player("Ann").review().mix()).containsEntry(POND.shape("Tree Frog"), 2L);
        assertThat(roster.unfinished("Cy").orElseThrow()).hasToString("Bo against Cy at 1-0 (won 1, drew 0, lost 0)");
        Sitting second =
                Host.resume(roster.unfinished("Zoë").orElseThrow(), records).current();
        assertThat(second.play(Plays.CLASSIC.shape("stone"))).hasToString("Round 2: Stone against Paper");
    }

    @Test
    void savedTextTwoResumes() throws IOException {
        List<String> lines = Files.readAllLines(FIXTURES.resolve("saved-text.txt"));

        Match match = Match.resume(lines.get(0), past -> POND.shape("owl"));
        assertThat(match.transcript()).isEqualTo(Transcript.parse(POND, lines.get(4)));
        Round sealed = match.nextTurn().play(POND.shape("f"));
        assertThat(Turn.verify(lines.get(1), sealed.reveal().orElseThrow(), 2, POND.shape("moth")))
                .isTrue();
        assertThat(match.result()).contains(Outcome.WIN);

        Duel waiting = Duel.resume(lines.get(2));
        waiting.choose(Duel.Side.FIRST, ODD.shape("wizard"));
        assertThat(waiting.score()).hasToString("2-0 (won 2, drew 0, lost 0)");
        assertThat(waiting.result()).contains(Outcome.WIN);
        assertThat(Duel.resume(lines.get(3)).result()).contains(Outcome.LOSS);
    }

    /** The renaming of Ann to Anna was killed when one of her three old lines had gone, and before the hall of fame. */
    @Test
    void aRenamingThatWasCutShortIsFinished(@TempDir Path scratch) throws IOException {
        Records records = Records.in(Fixtures.copy(FIXTURES.resolve("cut-short"), scratch));

        Sitting next = Host.open(Setup.of("classic"), records).seat("Cy");
        next.play(Plays.CLASSIC.shape("stone"));
        next.quit();

        assertThat(next.keep()).isEmpty();
        assertThat(records.roster().warnings()).isEmpty();
        assertThat(records.roster().players()).hasToString("[Anna (won 2, drew 0, lost 1), " + OTHERS);
        assertThat(records.hallOfFame().read().boards())
                .flatMap(board -> board.entries())
                .map(Entry::name)
                .containsExactly("Anna", "Anna");
    }

    @Test
    void savedTablesOpen() {
        SavedTables saved = Records.in(FIXTURES.resolve("home")).savedTables();

        assertThat(saved.open("pond: night").rules()).isEqualTo(POND);
        assertThat(saved.open("Odd").rules()).isEqualTo(ODD);
    }
}
