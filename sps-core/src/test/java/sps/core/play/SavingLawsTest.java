package sps.core.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import sps.core.Tables;
import sps.core.game.Game;
import sps.core.game.Opponent;
import sps.core.play.Duel.Side;
import sps.core.rules.InvalidInputException;
import sps.core.rules.Rules;
import sps.core.rules.Shape;

class SavingLawsTest {
    private static final int MOST_ROUNDS = 25;

    @Provide
    Arbitrary<Rules> tables() {
        return Arbitraries.oneOf(
                new Tables().get(), Arbitraries.of(Rules.builtInNames()).map(Rules::named));
    }

    @Provide
    Arbitrary<ScoringPolicy> policies() {
        return Arbitraries.of("points:10", "wins:3", "rounds:12", "quit").map(ScoringPolicy::parse);
    }

    private static Shape any(Rules rules, Random random) {
        return rules.shapes().get(random.nextInt(rules.shapes().size()));
    }

    /** Plays moves that depend only on the seed, and offers a pause before and after each choice of the opponent. */
    private static Match play(Match start, long seed, UnaryOperator<Match> pause) {
        Random moves = new Random(seed);
        Match match = start;
        for (int left = moves.nextInt(MOST_ROUNDS); left > 0 && !match.isOver(); left--) {
            match = pause.apply(match);
            match.nextTurn();
            match = pause.apply(match);
            match.nextTurn().play(any(match.transcript().rules(), moves));
        }
        match.quit();
        return pause.apply(match);
    }

    @Property(seed = "1", tries = 60)
    void aMatchSavedAndResumedAtAnyPointsIsOnePlayedStraightThrough(
            @ForAll("tables") Rules rules, @ForAll("policies") ScoringPolicy scoring, @ForAll long seed) {
        Random pauses = new Random(seed);
        List<Supplier<ChoiceSource>> sources = new ArrayList<>(
                List.of(() -> ChoiceSource.glibcRand((int) seed), () -> ChoiceSource.scripted(rules.shapes())));
        Opponent.builtIn()
                .forEach(opponent ->
                        sources.add(() -> opponent.source(Game.classic().withRules(rules), seed)));
        for (Supplier<ChoiceSource> fresh : sources) {
            Match straight = play(Match.recorded(rules, scoring, fresh.get()), seed, match -> match);
            Match paused = play(
                    Match.recorded(rules, scoring, fresh.get()),
                    seed,
                    match -> match.isOver() || pauses.nextInt(4) == 0
                            ? (pauses.nextBoolean()
                                    ? Match.resume(match.save(), fresh.get())
                                    : Match.resume(match.save(), scoring, fresh.get()))
                            : match);
            assertThat(paused.transcript()).isEqualTo(straight.transcript());
            assertThat(paused.score()).isEqualTo(straight.score());
            assertThat(paused.result()).isEqualTo(straight.result());
            assertThat(paused.isOver()).isTrue();
        }
    }

    @Property(seed = "2", tries = 50)
    void aCommitmentFromBeforeASaveOpensAfterItWhateverTheSource(@ForAll("tables") Rules rules, @ForAll long seed) {
        ScoringPolicy scoring = ScoringPolicy.rounds(3);
        Random random = new Random(seed);
        Match match = Match.recorded(rules, scoring, ChoiceSource.seeded(seed));
        while (!match.isOver()) {
            String commitment = match.nextTurn().commitment();
            match = Match.resume(match.save(), scoring, ChoiceSource.seeded(random.nextLong()));
            Round round = match.nextTurn().play(any(rules, random));
            assertThat(Turn.verify(commitment, round.reveal().orElseThrow(), round.number(), round.opponent()))
                    .isTrue();
        }
    }

    @Property(seed = "3", tries = 10)
    void textThatIsCutOrChangedAnywhereIsRefusedOrTheSameMatch(
            @ForAll("tables") Rules rules, @ForAll("policies") ScoringPolicy scoring, @ForAll long seed) {
        Random random = new Random(seed);
        String saved = play(Match.recorded(rules, scoring, ChoiceSource.seeded(seed)), seed, match -> match)
                .save();
        assertThat(saved).matches("[!-~]+");
        for (int at = 0; at < saved.length(); at++) {
            String before = saved.substring(0, at);
            char stray = (char) random.nextInt(160);
            for (String text : List.of(
                    before,
                    saved.substring(at),
                    before + saved.substring(at + 1),
                    before + stray + saved.substring(at),
                    before + stray + saved.substring(at + 1))) {
                assertThat(savedAgain(text, scoring)).isIn(Optional.empty(), Optional.of(saved));
            }
        }
    }

    private static Optional<String> savedAgain(String text, ScoringPolicy scoring) {
        try {
            return Optional.of(
                    Match.resume(text, scoring, ChoiceSource.seeded(0)).save());
        } catch (InvalidInputException refused) {
            return Optional.empty();
        }
    }

    @Property(seed = "4", tries = 50)
    void aDuelSavedAfterEveryChoiceInEitherOrderIsTheMatchOfTheSameShapes(
            @ForAll("tables") Rules rules, @ForAll("policies") ScoringPolicy scoring, @ForAll long seed) {
        Random random = new Random(seed);
        Match match = play(Match.recorded(rules, scoring, ChoiceSource.seeded(seed)), seed, same -> same);
        Duel duel = Duel.start(rules, scoring);
        for (Round round : match.transcript().rounds()) {
            boolean inOrder = random.nextBoolean();
            assertThat(duel.choose(inOrder ? Side.FIRST : Side.SECOND, inOrder ? round.player() : round.opponent()))
                    .isEmpty();
            duel = Duel.resume(duel.save(), scoring);
            assertThat(duel.choose(inOrder ? Side.SECOND : Side.FIRST, inOrder ? round.opponent() : round.player()))
                    .contains(round);
        }
        duel.quit();
        duel = Duel.resume(duel.save(), scoring);
        assertThat(duel.transcript()).isEqualTo(match.transcript());
        assertThat(duel.score()).isEqualTo(match.score());
        assertThat(duel.result()).isEqualTo(match.result());
        assertThat(duel.isOver()).isTrue();
    }

    private static Duel duel(Rules rules, ScoringPolicy scoring, long seed, UnaryOperator<Duel> pause) {
        Random moves = new Random(seed);
        Duel duel = Duel.start(rules, scoring);
        for (int left = moves.nextInt(MOST_ROUNDS); left > 0 && !duel.isOver(); left--) {
            boolean first = !duel.hasChosen(Side.FIRST) && (duel.hasChosen(Side.SECOND) || moves.nextBoolean());
            duel.choose(first ? Side.FIRST : Side.SECOND, any(duel.rules(), moves));
            duel = pause.apply(duel);
        }
        switch (moves.nextInt(3)) {
            case 0 -> duel.quit();
            case 1 -> duel.resign(Side.FIRST);
            default -> duel.resign(Side.SECOND);
        }
        return pause.apply(duel);
    }

    @Property(seed = "5", tries = 100)
    void aDuelResumedWithoutItsPolicyIsOnePlayedStraightThroughResigningIncluded(
            @ForAll("tables") Rules rules, @ForAll("policies") ScoringPolicy scoring, @ForAll long seed) {
        Duel straight = duel(rules, scoring, seed, same -> same);
        Duel paused = duel(rules, scoring, seed, duel -> Duel.resume(duel.save()));

        assertThat(List.of(paused.transcript(), paused.score(), paused.result(), paused.isOver()))
                .containsExactly(straight.transcript(), straight.score(), straight.result(), true);
    }
}
