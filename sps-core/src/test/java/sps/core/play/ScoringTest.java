package sps.core.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static sps.core.Plays.CLASSIC;
import static sps.core.Plays.play;
import static sps.core.Plays.script;

import com.google.common.testing.EqualsTester;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sps.core.rules.InvalidInputException;
import sps.core.rules.Outcome;

class ScoringTest {
    private static Match againstStone(ScoringPolicy scoring) {
        return Match.start(CLASSIC, scoring, script(CLASSIC, "stone"));
    }

    @ParameterizedTest
    @CsvSource({
        "points:3, SX, 1, 3, first to 3 points",
        "wins:2, PSXSP, 2, 1, first to 2 wins",
        "wins:1, SX, 0, 1, first to 1 win",
        "rounds:3, SPP, 2, 0, most wins in 3 rounds"
    })
    void aPolicyEndsTheMatchAtItsTarget(String until, String keys, long points, long theirs, String description) {
        Match match = againstStone(ScoringPolicy.parse(until));
        play(match, keys);
        assertThat(match.isOver()).isTrue();
        assertThat(List.of(match.score().points(), match.score().opponentPoints()))
                .containsExactly(points, theirs);
        assertThat(ScoringPolicy.parse(until).description()).isEqualTo(description);
    }

    @Test
    void untilQuitHasNoTarget() {
        Match match = againstStone(ScoringPolicy.parse(" QUIT "));
        play(match, "PPSX");
        assertThat(match.isOver()).isFalse();
        assertThat(match.progress()).isEmpty();
        assertThat(match.score()).isEqualTo(new Score(2, 1, 1, 2, 1));
        assertThat(ScoringPolicy.winsUntilQuit().description()).isEqualTo("most wins until you quit");
    }

    @Test
    void builtInPoliciesAreEqualByValueAndReadTheirOwnText() {
        EqualsTester tester = new EqualsTester();
        for (ScoringPolicy policy : List.of(
                ScoringPolicy.firstToPoints(3),
                ScoringPolicy.firstToPoints(Long.MAX_VALUE),
                ScoringPolicy.firstToWins(3),
                ScoringPolicy.rounds(3),
                ScoringPolicy.winsUntilQuit())) {
            tester.addEqualityGroup(policy, ScoringPolicy.parse(policy.toString()));
        }
        tester.testEquals();
        assertThat(ScoringPolicy.parse(" WINS : 3")).hasToString("wins:3");
    }

    @ParameterizedTest
    @ValueSource(strings = {"wins", "wins:", "wins:0", "wins:-1", "wins:1.5", "wins:9223372036854775808"})
    void aTargetIsAWholeNumberFromOne(String until) {
        assertThatThrownBy(() -> ScoringPolicy.parse(until))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContainingAll("'" + until + "'", "from 1", "wins:3");
    }

    @Test
    void aMistypedPolicyGetsASuggestion() {
        assertThatThrownBy(() -> ScoringPolicy.parse("point:10")).hasMessageContaining("Did you mean points:10?");
        assertThatThrownBy(() -> ScoringPolicy.parse(":3")).isInstanceOf(InvalidInputException.class);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> ScoringPolicy.rounds(0))
                .withMessageContaining("not 0");
    }

    @Test
    void aPolicyOfOnesOwnNeedsOnlyTwoMethods() {
        ScoringPolicy suddenDeath = new ScoringPolicy() {
            @Override
            public int points(Outcome outcome) {
                return List.of(5, 2, -3).get(outcome.ordinal());
            }

            @Override
            public boolean isOver(History first) {
                return first.points() < first.opponentPoints();
            }
        };
        Match match = againstStone(suddenDeath);
        play(match, "PSXX");
        assertThat(match.score()).isEqualTo(new Score(1, 1, 2, 1, 9));
        assertThat(match.result()).contains(Outcome.LOSS);
        assertThat(match.progress()).isEmpty();
        assertThat(suddenDeath.description()).isEqualTo(suddenDeath.toString());
    }

    @Test
    void scoresAreEqualByValueAndCountsAreNeverNegative() {
        new EqualsTester()
                .addEqualityGroup(new Score(1, 2, 3, 4, 5), new Score(1, 2, 3, 4, 5))
                .addEqualityGroup(new Score(0, 2, 3, 4, 5))
                .addEqualityGroup(new Score(1, 0, 3, 4, 5))
                .addEqualityGroup(new Score(1, 2, 0, 4, 5))
                .addEqualityGroup(new Score(1, 2, 3, 0, 5))
                .addEqualityGroup(new Score(1, 2, 3, 4, 0))
                .testEquals();
        assertThat(new Score(1, 2, 4, 0, 0).rounds()).isEqualTo(7);
        assertThat(new Score(1, 2, 3, 4, 5)).doesNotHaveSameHashCodeAs(new Score(1, 2, 3, 5, 4));
        assertThatIllegalArgumentException().isThrownBy(() -> new Score(-1, 0, 0, 0, 0));
        assertThatIllegalArgumentException().isThrownBy(() -> new Score(0, -1, 0, 0, 0));
        assertThatIllegalArgumentException().isThrownBy(() -> new Score(0, 0, -1, 0, 0));
    }

    @Test
    void bestOfAnOddNumberIsItsMajorityOfWins() {
        assertThat(ScoringPolicy.parse("Best-of:3")).isEqualTo(ScoringPolicy.parse("wins:2"));
        assertThat(ScoringPolicy.parse("best-of:1")).isEqualTo(ScoringPolicy.parse("wins:1"));
        assertThatThrownBy(() -> ScoringPolicy.parse("best-of:4")).hasMessageContaining("odd number");
    }
}
