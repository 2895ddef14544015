package sps.core.play;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static sps.core.Plays.CLASSIC;
import static sps.core.Plays.classicAgainst;
import static sps.core.Plays.play;

import com.google.common.hash.Hashing;
import java.util.Locale;
import org.junit.jupiter.api.Test;

class CommitmentTest {
    @Test
    void theRevealedTextHashesToTheCommitment() {
        Match match = classicAgainst("paper", "stone");
        play(match, "P");
        Turn turn = match.nextTurn();
        String commitment = turn.commitment();
        String reveal = turn.play(CLASSIC.shape("X")).reveal().orElseThrow();
        assertThat(reveal).matches("2:rock:[0-9a-f]{32}");
        assertThat(Hashing.sha256().hashString(reveal, UTF_8)).hasToString(commitment);
        assertThat(turn.commitment()).isEqualTo(commitment);
    }

    @Test
    void verifyingHoldsOnlyForTheSealedRoundShapeAndNonce() {
        Turn turn = classicAgainst("stone").nextTurn();
        String commitment = turn.commitment();
        Round round = turn.play(CLASSIC.shape("P"));
        String reveal = round.reveal().orElseThrow();
        assertThat(Turn.verify(commitment, reveal, 1, round.opponent())).isTrue();
        assertThat(Turn.verify(commitment.toUpperCase(Locale.ROOT), reveal, 1, round.opponent()))
                .isTrue();
        assertThat(Turn.verify(commitment, reveal, 2, round.opponent())).isFalse();
        assertThat(Turn.verify(commitment, reveal, 1, round.player())).isFalse();
        assertThat(Turn.verify(commitment, reveal.replace("rock", "paper"), 1, round.player()))
                .isFalse();
        assertThat(Turn.verify(commitment, reveal + "0", 1, round.opponent())).isFalse();
        assertThat(Turn.verify("", "", 1, round.opponent())).isFalse();
    }

    @Test
    void theNonceIsFreshEvenUnderOneSeed() {
        Match one = Match.start(CLASSIC, ScoringPolicy.rounds(1), ChoiceSource.seeded(7));
        Match other = Match.start(CLASSIC, ScoringPolicy.rounds(1), ChoiceSource.seeded(7));
        assertThat(one.nextTurn().commitment()).isNotEqualTo(other.nextTurn().commitment());
    }

    @Test
    void aTurnThatWasNeverSealedRevealsNothingAndCannotBeSealedLater() {
        Turn turn = classicAgainst("stone").nextTurn();
        assertThat(turn.play(CLASSIC.shape("P")).reveal()).isEmpty();
        assertThatIllegalStateException().isThrownBy(turn::commitment);
    }
}
