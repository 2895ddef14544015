package sps.core.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static sps.core.Plays.CLASSIC;
import static sps.core.Plays.transcript;
import static sps.core.play.Duel.Side.FIRST;
import static sps.core.play.Duel.Side.SECOND;

import org.junit.jupiter.api.Test;
import sps.core.rules.InvalidInputException;
import sps.core.rules.Outcome;
import sps.core.rules.Rules;
import sps.core.rules.Shape;

class DuelTest {
    private static final Shape STONE = CLASSIC.shape("stone");
    private static final Shape PAPER = CLASSIC.shape("paper");

    private final Duel duel = Duel.start(CLASSIC, ScoringPolicy.firstToWins(1));

    @Test
    void aChoiceStaysHiddenAndFixedUntilBothAreIn() {
        duel.choose(SECOND, STONE);
        assertThat(duel.hasChosen(SECOND)).isTrue();
        assertThat(duel.hasChosen(FIRST)).isFalse();
        assertThat(duel.transcript().rounds()).isEmpty();
        assertThat(duel.toString()).doesNotContain("Stone").endsWith(", chosen: [SECOND]]");
        assertThat(duel.isOver()).isFalse();
        assertThatIllegalStateException()
                .isThrownBy(() -> duel.choose(SECOND, PAPER))
                .withMessage("SECOND has already chosen for round 1");

        assertThat(duel.choose(FIRST, PAPER).map(Round::outcome)).contains(Outcome.WIN);
        assertThat(duel.hasChosen(SECOND)).isFalse();
        assertThat(duel.result()).contains(Outcome.WIN);
        assertThat(duel.toString()).endsWith(", over]");

        assertThatIllegalStateException().isThrownBy(() -> duel.choose(FIRST, PAPER));
    }

    @Test
    void aForeignShapeChangesNothing() {
        duel.choose(FIRST, STONE);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> duel.choose(SECOND, Rules.named("well").shape("well")));
        assertThat(duel.choose(SECOND, PAPER).map(Round::outcome)).contains(Outcome.LOSS);
    }

    @Test
    void quittingAbandonsTheDuelAndDropsAWaitingChoice() {
        duel.choose(FIRST, STONE);
        duel.quit();
        assertThat(duel.isOver()).isTrue();
        assertThat(duel.result()).isEmpty();
        assertThat(duel.hasChosen(FIRST)).isFalse();
    }

    @Test
    void aWaitingChoiceNeedsARoundToBePlayedIn() {
        Duel longer = Duel.after(transcript("P", "S"), ScoringPolicy.firstToWins(2));
        longer.choose(FIRST, STONE);
        assertThatExceptionOfType(InvalidInputException.class)
                .isThrownBy(() -> Duel.resume(longer.save(), ScoringPolicy.firstToWins(1)));
    }

    @Test
    void whoeverResignsLosesWhateverTheScoreAndOnlyWhileItRuns() {
        Duel duel = Duel.after(transcript("PP", "SS"), ScoringPolicy.winsUntilQuit());
        duel.choose(SECOND, duel.rules().shape("paper"));
        duel.resign(FIRST);
        duel.resign(SECOND);

        assertThat(duel.result()).contains(Outcome.LOSS);
        assertThat(duel.score()).isEqualTo(new Score(2, 0, 0, 2, 0));
        assertThat(duel.hasChosen(SECOND)).isFalse();
    }
}
