package sps.core.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static sps.core.Plays.CLASSIC;
import static sps.core.Plays.play;
import static sps.core.Plays.script;
import static sps.core.Plays.transcript;

import com.google.common.testing.EqualsTester;
import java.util.List;
import org.junit.jupiter.api.Test;
import sps.core.Plays;
import sps.core.bots.Bots;
import sps.core.rules.Rules;

class TranscriptTest {
    @Test
    void equalsByTableAndShapesFromThePlayersSide() {
        new EqualsTester()
                .addEqualityGroup(transcript("SP", "XX"), transcript("XX", "SP").opposite())
                .addEqualityGroup(transcript("XX", "SP"))
                .addEqualityGroup(transcript("S", "X"))
                .addEqualityGroup(Transcript.of(CLASSIC, List.of(), List.of()))
                .addEqualityGroup(Transcript.of(Rules.named("well"), List.of(), List.of()))
                .testEquals();
    }

    @Test
    void aMatchsTranscriptIsASnapshotOfItsRounds() {
        Match match = Match.recorded(CLASSIC, ScoringPolicy.winsUntilQuit(), script(CLASSIC, "stone"));
        Round first = play(match, "P");
        Transcript early = match.transcript();
        play(match, "X".repeat(99));
        assertThat(early.rounds()).containsExactly(first);
        assertThat(early).hasToString("Transcript[Paper against Stone]");
        assertThat(match.transcript()).isEqualTo(transcript("P" + "X".repeat(99), "S".repeat(100)));
        assertThat(match.transcript().toString()).endsWith("Scissors against Stone and 90 more]");
    }

    @Test
    void askingSeatsTheSourceAsTheOpponent() {
        assertThat(transcript("SSS", "XXX").ask(Bots.frequency(1))).hasToString("Paper");
        assertThat(transcript("SSS", "XXX").opposite().ask(Bots.frequency(1))).hasToString("Stone");
    }

    @Test
    void refusesUnevenListsAndForeignShapes() {
        assertThatIllegalArgumentException().isThrownBy(() -> transcript("SS", "P"));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Transcript.of(
                        CLASSIC, CLASSIC.shapes(), Rules.named("standard").shapes()));
    }

    @Test
    void theOppositeOfItsOppositeIsItself() {
        Transcript played = Plays.transcript("SP", "XS");

        assertThat(played.opposite().opposite().rounds()).isEqualTo(played.rounds());
    }
}
