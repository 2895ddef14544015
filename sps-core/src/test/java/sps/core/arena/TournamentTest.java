package sps.core.arena;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static sps.core.arena.Field.always;
import static sps.core.arena.Field.dice;

import com.google.common.testing.NullPointerTester;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import sps.core.play.ChoiceSource;
import sps.core.rules.InvalidInputException;
import sps.core.rules.Rules;

class TournamentTest {
    @Test
    void everyoneMeetsEveryoneElse() {
        Results results = Field.of(always("rock"), always("paper"), always("scissors"))
                .build()
                .run();
        assertThat(results.pairings())
                .extracting(
                        Pairing::player,
                        Pairing::opponent,
                        Pairing::matches,
                        p -> p.meanReturn().value())
                .containsExactly(
                        tuple("rock", "paper", 5L, -10.0),
                        tuple("rock", "scissors", 5L, 10.0),
                        tuple("paper", "rock", 5L, 10.0),
                        tuple("paper", "scissors", 5L, -10.0),
                        tuple("scissors", "rock", 5L, -10.0),
                        tuple("scissors", "paper", 5L, 10.0));
        assertThat(results.progress()).hasToString("15 of 15 matches");
        assertThat(results.ranking()).extracting(Placing::rank).containsExactly(1, 1, 1);
    }

    @Test
    void inAGauntletOnlyTheFirstMeetsTheOthers() {
        Results results = Field.of(always("rock"), always("paper"), always("scissors"))
                .gauntlet()
                .build()
                .run();
        assertThat(results.pairings())
                .extracting(pairing -> pairing.player() + "-" + pairing.opponent())
                .containsExactly("rock-paper", "rock-scissors", "paper-rock", "scissors-rock");
    }

    @Test
    void theRankingIsByPopulationReturnAndRepeatedLabelsAreNumbered() {
        Results results = Field.of(always("rock"), always("rock"), always("paper"), always("rock"), always("scissors"))
                .build()
                .run();
        assertThat(results.ranking())
                .extracting(
                        Placing::rank,
                        Placing::label,
                        p -> p.populationReturn().value(),
                        p -> p.exploitability().value(),
                        Placing::hardestOpponent)
                .containsExactly(
                        tuple(1, "paper", 5.0, 10.0, "scissors"),
                        tuple(2, "rock", 0.0, 10.0, "paper"),
                        tuple(2, "rock#2", 0.0, 10.0, "paper"),
                        tuple(2, "rock#3", 0.0, 10.0, "paper"),
                        tuple(5, "scissors", -5.0, 10.0, "rock"));
    }

    @Test
    void matchesAreScoredByTheGivenTable() {
        Results results = Field.of(always("sponge"), always("paper"))
                .rules(Rules.named("rps-7"))
                .build()
                .run();
        assertThat(results.pairings().get(0).meanReturn().value()).isEqualTo(10);
    }

    @Property(tries = 25, seed = "5")
    void everythingIsTheSameOnAnyNumberOfThreads(
            @ForAll long seed,
            @ForAll @IntRange(min = 2, max = 7) int threads,
            @ForAll @IntRange(min = 1, max = 40) int rounds) {
        Tournament.Builder builder = Field.of(dice(), Field.moody(), dice(), Field.moody())
                .seed(seed)
                .rounds(rounds)
                .matches(20);
        assertThat(transcript(builder.threads(threads))).isEqualTo(transcript(builder.threads(1)));
    }

    private static List<String> transcript(Tournament.Builder builder) {
        List<String> lines = new ArrayList<>();
        Results results = builder.onRound(round -> lines.add(round + " " + round.score()))
                .onForfeit(forfeit -> lines.add(forfeit + " " + forfeit.unplayed()))
                .build()
                .run();
        results.pairings().forEach(p -> lines.add(p + " " + p.meanReturn().standardError() + " " + p.forfeits()));
        lines.add(results.toString());
        return lines;
    }

    @Test
    void theRoundsOfLongMatchesArriveInOrderAndAddUpToTheResult() {
        long rounds = 6L * Batch.ROUNDS_PER_PAGE + 1;
        long[] seen = {0};
        long[] margin = {0};
        Results results = Field.of(dice(), dice())
                .rounds(rounds)
                .matches(4)
                .threads(3)
                .onRound(played -> {
                    assertThat((played.match() - 1) * rounds + played.round().number())
                            .isEqualTo(++seen[0]);
                    if (played.round().number() == rounds) {
                        margin[0] += played.score().points() - played.score().opponentPoints();
                    }
                })
                .build()
                .run();
        assertThat(seen[0]).isEqualTo(4 * rounds);
        assertThat(results.pairings().get(0).meanReturn().value()).isEqualTo(margin[0] / 4.0);
    }

    @Test
    void everySideOfEveryMatchHasItsOwnSeed() {
        Set<Long> seeds = ConcurrentHashMap.newKeySet();
        Entrant spy = Entrant.of("spy", seed -> {
            seeds.add(seed);
            return ChoiceSource.seeded(seed);
        });
        Field.of(spy, spy, spy).matches(50).seed(1).build().run();
        Field.of(spy, spy, spy).matches(50).seed(2).build().run();
        assertThat(seeds).hasSize(2 * 3 * 50 * 2);
    }

    @Test
    void aPickedSeedRepeatsTheTournament() {
        Tournament.Builder builder =
                Tournament.builder().add(dice()).add(dice()).matches(3);
        Results picked = builder.build().run();
        assertThat(builder.build().run().seed()).isNotEqualTo(picked.seed());
        assertThat(builder.seed(picked.seed()).build().run()).hasToString(picked.toString());
    }

    @Test
    void anotherEntrantAtTheEndChangesNoOtherPairing() {
        assertThat(Field.of(dice(), dice(), dice()).build().run().pairings().get(0))
                .hasToString(
                        Field.of(dice(), dice()).build().run().pairings().get(0).toString());
    }

    @Test
    void unfitSettingsAreRefusedByName() {
        assertThatThrownBy(() -> Field.of(dice()).build())
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining("two entrants");
        assertThatThrownBy(() -> Field.of().rounds(0)).hasMessageContaining("rounds must be 1 or more, not 0");
        assertThatThrownBy(() -> Field.of().matches(-1)).hasMessageContaining("matches must be 1 or more, not -1");
        assertThatThrownBy(() -> Field.of().threads(0)).hasMessageContaining("threads must be from 1 to 1024");
        assertThatThrownBy(() ->
                        Field.of(dice(), dice(), dice()).matches(Long.MAX_VALUE).build())
                .hasMessageContaining("too many");
        assertThatThrownBy(() -> Entrant.of(" ", ChoiceSource::seeded)).hasMessageContaining("blank");
        assertThatThrownBy(() -> Entrant.of("a\u001b[2J", ChoiceSource::seeded))
                .hasMessageContaining("control character");
    }

    @Test
    void nullsAreRefused() {
        NullPointerTester tester = new NullPointerTester().setDefault(String.class, "label");
        tester.testAllPublicStaticMethods(Entrant.class);
        tester.testAllPublicInstanceMethods(Tournament.builder());
    }
}
