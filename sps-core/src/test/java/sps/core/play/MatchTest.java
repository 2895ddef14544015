package sps.core.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.Mockito.inOrder;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.times;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.verifyNoInteractions;
import static org.mockito.Mockito.when;
import static sps.core.Plays.CLASSIC;
import static sps.core.Plays.classicAgainst;
import static sps.core.Plays.play;
import static sps.core.Plays.script;

import com.google.common.testing.EqualsTester;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.mockito.InOrder;
import sps.core.rules.Outcome;
import sps.core.rules.Rules;
import sps.core.rules.Shape;

class MatchTest {
    private static final Shape STONE = CLASSIC.shape("stone");
    private static final Shape FOREIGN = Rules.named("standard").shape("rock");
    private static final ScoringPolicy TEN_POINTS = ScoringPolicy.firstToPoints(10);

    private static ChoiceSource mockOfStone() {
        ChoiceSource source = mock(ChoiceSource.class);
        when(source.choose(any())).thenReturn(STONE);
        return source;
    }

    @Test
    void tenDrawsEndTheMatchLevel() {
        Match match = classicAgainst("stone");
        play(match, "SSSSSSSSS");
        assertThat(match.result()).isEmpty();
        play(match, "S");
        assertThat(match.result()).contains(Outcome.DRAW);
        assertThat(match.score()).isEqualTo(new Score(0, 10, 0, 10, 10));
    }

    @Test
    void fourWinsADrawAndAWinMakeElevenToOne() {
        Match match = classicAgainst("stone");
        play(match, "PPPPSP");
        assertThat(match.result()).contains(Outcome.WIN);
        assertThat(match.score()).isEqualTo(new Score(5, 1, 0, 11, 1));
        assertThat(match.progress()).hasValue(1);
        assertThat(match.opponentProgress()).hasValue(0.1);
    }

    @Test
    void aRoundGivesBothShapesAndTheReason() {
        Match match = classicAgainst("stone");
        Round lost = play(match, "X");
        assertThat(lost).hasToString("Round 1: Scissors against Stone");
        assertThat(List.of(lost.player(), lost.opponent())).containsExactly(CLASSIC.shape("X"), STONE);
        assertThat(lost.outcome()).isEqualTo(Outcome.LOSS);
        assertThat(lost.reason()).contains("Stone blunts Scissors");
        assertThat(play(match, "P").reason()).contains("Paper wraps Stone");
        assertThat(match.nextTurn().number()).isEqualTo(3);
        assertThat(play(match, "S").reason()).isEmpty();
        assertThat(play(match, "S").number()).isEqualTo(4);
    }

    @Test
    void theComputerChoosesFirstAndOnceARound() {
        ChoiceSource computer = mockOfStone();
        Match match = Match.start(CLASSIC, TEN_POINTS, computer);
        verifyNoInteractions(computer);
        Turn turn = match.nextTurn();
        verify(computer).choose(any());
        assertThat(match.nextTurn()).isSameAs(turn);
        turn.play(STONE);
        verify(computer).choose(any());
        match.nextTurn();
        verify(computer, times(2)).choose(any());
    }

    @Test
    void quittingAbandonsAMatchWithATarget() {
        Match match = classicAgainst("stone");
        play(match, "P");
        Turn open = match.nextTurn();
        match.quit();
        assertThat(match.isOver()).isTrue();
        assertThat(match.result()).isEmpty();
        assertThatIllegalStateException().isThrownBy(() -> open.play(STONE)).withMessageContaining("over, at 2-0");
        assertThatIllegalStateException().isThrownBy(match::nextTurn);
    }

    @Test
    void quittingFinishesAnOpenEndedMatchAndLeavesAFinishedOneAlone() {
        Match open = Match.start(CLASSIC, ScoringPolicy.winsUntilQuit(), script(CLASSIC, "stone"));
        play(open, "XSXP");
        open.quit();
        assertThat(open.result()).contains(Outcome.LOSS);
        Match won = classicAgainst("stone");
        play(won, "PPPPP");
        won.quit();
        assertThat(won.result()).contains(Outcome.WIN);
    }

    @Test
    void aMistakenCallThrowsAndChangesNothing() {
        Match match = classicAgainst("stone");
        Turn turn = match.nextTurn();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> turn.play(FOREIGN))
                .withMessageContaining("Rock");
        turn.play(STONE);
        assertThatIllegalStateException().isThrownBy(() -> turn.play(STONE)).withMessageContaining("round 1");
        assertThat(match.score()).isEqualTo(new Score(0, 1, 0, 1, 1));
    }

    @Test
    void aFaultySourceIsCaughtBeforeThePlayerIsAsked() {
        assertThatIllegalArgumentException().isThrownBy(Match.start(CLASSIC, TEN_POINTS, past -> FOREIGN)::nextTurn);
        assertThatNullPointerException().isThrownBy(Match.start(CLASSIC, TEN_POINTS, past -> null)::nextTurn);
        assertThatIllegalStateException().isThrownBy(Match.start(CLASSIC, TEN_POINTS, History::lastOwn)::nextTurn);
    }

    @Test
    void aSimulationRefusesAFaultySourceInEitherSeat() {
        ChoiceSource seeded = ChoiceSource.seeded(1);

        assertThatIllegalArgumentException()
                .isThrownBy(() -> Match.simulate(CLASSIC, TEN_POINTS, past -> FOREIGN, seeded, 1));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Match.simulate(CLASSIC, TEN_POINTS, seeded, past -> FOREIGN, 1));
        assertThatNullPointerException().isThrownBy(() -> Match.simulate(CLASSIC, TEN_POINTS, seeded, past -> null, 1));
    }

    @ParameterizedTest
    @ValueSource(strings = {"standard", "well", "lizard-spock"})
    void aSeededSourceScoresTheSameBehindAnotherSource(String table) {
        Rules rules = Rules.named(table);
        ChoiceSource first = ChoiceSource.seeded(1);
        ChoiceSource second = ChoiceSource.seeded(2);
        ScoringPolicy scoring = ScoringPolicy.firstToPoints(500);

        assertThat(Match.simulate(rules, scoring, ChoiceSource.seeded(1), ChoiceSource.seeded(2), 999))
                .isEqualTo(Match.simulate(rules, scoring, first::choose, second::choose, 999));
    }

    @Test
    void aSimulationAsksBothSidesBeforeShowingEither() {
        List<String> seen = new ArrayList<>();
        ChoiceSource watcher = past -> {
            seen.add(
                    past.rounds() == 0
                            ? "start"
                            : past.lastOwn() + "/" + past.lastOpponent() + " " + past.points() + "-"
                                    + past.opponentPoints());
            return STONE;
        };
        Score score = Match.simulate(CLASSIC, TEN_POINTS, script(CLASSIC, "paper", "stone"), watcher, 3);
        assertThat(seen).containsExactly("start", "Stone/Paper 0-2", "Stone/Stone 1-3");
        assertThat(score).isEqualTo(new Score(2, 1, 0, 5, 1));
    }

    @ParameterizedTest
    @ValueSource(longs = {65_535, 65_536, 65_537, 200_000})
    void aLongSimulationStopsOnTheVeryRound(long rounds) {
        ChoiceSource source = ChoiceSource.seeded(1);

        assertThat(Match.simulate(CLASSIC, ScoringPolicy.winsUntilQuit(), source, source, rounds)
                        .rounds())
                .isEqualTo(rounds);
        assertThat(Match.simulate(CLASSIC, ScoringPolicy.rounds(rounds), source, source, Long.MAX_VALUE)
                        .rounds())
                .isEqualTo(rounds);
    }

    @Test
    void aSimulationStopsAtThePolicysEndOrTheLimit() {
        ChoiceSource first = mockOfStone();
        ChoiceSource second = mockOfStone();
        assertThat(Match.simulate(CLASSIC, TEN_POINTS, first, second, 0).rounds())
                .isZero();
        assertThat(Match.simulate(CLASSIC, ScoringPolicy.rounds(1), first, second, 99)
                        .rounds())
                .isOne();
        InOrder order = inOrder(first, second);
        order.verify(first).choose(any());
        order.verify(second).choose(any());
        order.verifyNoMoreInteractions();
        assertThatIllegalArgumentException().isThrownBy(() -> Match.simulate(CLASSIC, TEN_POINTS, first, second, -1));
    }

    @Test
    void roundsAreEqualByValue() {
        Match sealed = classicAgainst("stone");
        sealed.nextTurn().commitment();
        new EqualsTester()
                .addEqualityGroup(play(classicAgainst("stone"), "P"), play(classicAgainst("stone"), "P"))
                .addEqualityGroup(play(classicAgainst("stone"), "PP"))
                .addEqualityGroup(play(classicAgainst("stone"), "X"))
                .addEqualityGroup(play(classicAgainst("paper"), "P"))
                .addEqualityGroup(play(sealed, "P"))
                .testEquals();
        assertThat(play(classicAgainst("stone"), "P")).doesNotHaveSameHashCodeAs(play(classicAgainst("stone"), "X"));
    }

    @Test
    void aMatchAndItsTurnPrintWithoutGivingTheChoiceAway() {
        Match match = classicAgainst("stone");

        assertThat(match.rules()).isEqualTo(CLASSIC);
        assertThat(match.nextTurn() + " " + match).isEqualTo("Turn[round 1] Match[0-0 (won 0, drew 0, lost 0)]");
    }
}
