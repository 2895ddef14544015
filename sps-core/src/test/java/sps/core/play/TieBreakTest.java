package sps.core.play;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sps.core.Plays;
import sps.core.rules.Outcome;

class TieBreakTest {
    @Test
    void aDuelThatWouldEndLevelGoesOnAlsoAfterItWasSaved() {
        Duel duel =
                Duel.after(Plays.transcript("SS", "SS"), ScoringPolicy.rounds(1).withTieBreak());

        Duel resumed = Duel.resume(duel.save());
        resumed.choose(Duel.Side.FIRST, Plays.CLASSIC.shape("paper"));
        resumed.choose(Duel.Side.SECOND, Plays.CLASSIC.shape("stone"));

        assertThat(duel.isOver()).isFalse();
        assertThat(resumed.result()).contains(Outcome.WIN);
    }

    @ParameterizedTest
    @CsvSource({"points:10, points:10+", "rounds:3+, rounds:3+", "best-of:3, wins:2", "quit, wins:1"})
    void itIsAddedOnlyWhereAMatchCouldEndLevel(String usual, String decisive) {
        assertThat(ScoringPolicy.parse(usual).withTieBreak())
                .isEqualTo(ScoringPolicy.parse(decisive))
                .hasToString(decisive);
    }

    @ParameterizedTest
    @CsvSource({"points:10, 10, 0", "wins:2, 2, 0", "rounds:3, 0, 3", "rounds:3+, 0, 0", "points:4+, 4, 0", "quit, 0, 0"
    })
    void aPolicyGivesItsLengthAsNumbers(String until, long target, long rounds) {
        assertThat(ScoringPolicy.parse(until).targetPoints().orElse(0)).isEqualTo(target);
        assertThat(ScoringPolicy.parse(until).fixedRounds().orElse(0)).isEqualTo(rounds);
    }
}
