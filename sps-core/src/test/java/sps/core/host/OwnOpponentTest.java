package sps.core.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static sps.core.host.Evenings.ONE_WIN;
import static sps.core.host.Evenings.playAndKeep;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sps.core.Plays;
import sps.core.game.Opponent;
import sps.core.play.ChoiceSource;

/** An evening against an embedder's own source, and one without a folder. */
class OwnOpponentTest {
    private static final Setup MINE = ONE_WIN.withOpponent("champion", past -> Plays.CLASSIC.shape("stone"));

    @TempDir
    Path home;

    @Test
    void itsMatchesAreKeptUnderItsLabelAndEarnNoFameAndNoRung() throws IOException {
        Host host = Host.open(MINE, Records.in(home));
        host.seat("Ann");
        assertThat(playAndKeep(host, "p")).isEmpty();

        PlayerRecord ann = Records.in(home).roster().player("Ann");
        assertThat(ann.opponents()).hasToString("[own:champion 1-0-0]");
        assertThat(Opponent.titleOf(ann.opponents().get(0).opponent())).isEqualTo("champion");
        assertThat(Records.in(home).hallOfFame().read().boards()).isEmpty();
        assertThat(Ladder.beatenBy(ann)).isEmpty();
        assertThat(Ladder.after(host.current())).isEmpty();
    }

    @Test
    void aMatchThatWasLeftIsKeptAndNotResumed() throws IOException {
        Host host = Host.open(MINE, Records.in(home));
        host.seat("Ann");
        playAndKeep(host, "s");

        Roster roster = Records.in(home).roster();
        assertThat(host.current().canBeResumed()).isFalse();
        assertThat(roster.player("Ann").unfinished()).isOne();
        assertThat(roster.unfinished()).isEmpty();
        assertThat(roster.warnings()).isEmpty();
    }

    @Test
    void theOpponentThatWasGivenLastPlays() {
        assertThat(MINE.typed(Setup.Part.OPPONENT)).isEmpty();
        assertThat(MINE.with(Setup.Part.OPPONENT, "script:stone")).isEqualTo(ONE_WIN);
        assertThat(MINE.with(Setup.Part.VERSUS, "Bo").problems()).containsKey(Setup.Part.VERSUS);
        assertThatThrownBy(() -> ONE_WIN.withOpponent(" ", ChoiceSource.uniform()))
                .hasMessage("A label cannot be blank.");
    }

    @Test
    void withoutAFolderTheRivalLearnsFromTheEveningAlone() {
        Setup rival = Setup.of("classic").with(Setup.Part.OPPONENT, "rival").with(Setup.Part.SEED, "9");
        Host nowhere = Host.open(rival);
        Host stored = Host.open(rival, Records.in(home));

        for (int match = 0; match < 3; match++) {
            for (Host host : List.of(nowhere, stored)) {
                host.seat("Ann");
                assertThat(playAndKeep(host, "sspspppxpx")).isEmpty();
            }
            assertThat(nowhere.current().transcript())
                    .isEqualTo(stored.current().transcript());
        }
        assertThat(nowhere.current().isSaved()).isFalse();
    }
}
