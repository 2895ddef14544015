package sps.core.arena;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static sps.core.arena.Field.always;
import static sps.core.arena.Field.failingIn;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import sps.core.rules.Rules;

class ForfeitTest {
    private final AtomicInteger started = new AtomicInteger();
    private final List<Forfeit> forfeits = new ArrayList<>();

    private Results run(Tournament.Builder builder) {
        return builder.threads(1).onForfeit(forfeits::add).build().run();
    }

    @Test
    void aForfeitLosesEveryRoundAndTheRestGoesOn() {
        Results results = run(Field.of(always("scissors"), failingIn(match -> match == 2, started)));
        assertThat(results.pairings())
                .extracting(Pairing::player, p -> p.meanReturn().value(), Pairing::forfeits)
                .containsExactly(tuple("scissors", -6.0, 0L), tuple("shaky", 6.0, 1L));
        assertThat(forfeits)
                .singleElement()
                .hasToString(
                        "shaky forfeited match 2 against scissors in round 3: java.lang.IllegalStateException: boom");
        assertThat(results.pairings().get(1).firstForfeit()).contains(forfeits.get(0));
    }

    @Test
    void printedResultsShowTheForfeitsAndTheCause() {
        Results results = run(Field.of(failingIn(match -> match % 2 == 0, started), always("scissors")));
        String cause = "; 2 forfeits, the first in round 3 of match 2: java.lang.IllegalStateException: boom";
        assertThat(results.ranking().get(0)).hasToString("1. shaky: 2.00" + cause);
        assertThat(results.pairings())
                .map(Pairing::toString)
                .containsExactly(
                        "shaky against scissors: 2.00, won 3, drawn 0, lost 2" + cause,
                        "scissors against shaky: -2.00, won 2, drawn 0, lost 3");
    }

    @Test
    void aFigureThatIncludesAForfeitHasAnErrorButNoInterval() {
        Results results = run(Field.of(always("rock"), failingIn(match -> match == 1, started), Field.dice()));
        assertThat(results.pairings())
                .filteredOn(pairing -> !pairing.meanReturn().hasInterval())
                .extracting(
                        Pairing::player,
                        Pairing::opponent,
                        pairing -> pairing.meanReturn().standardError())
                .containsExactly(tuple("rock", "shaky", 2.0), tuple("shaky", "rock", 2.0));
        assertThat(results.ranking())
                .filteredOn(placing -> placing.populationReturn().hasInterval()
                        || placing.exploitability().hasInterval())
                .extracting(Placing::label)
                .containsExactly("dice");
    }

    @Test
    void threeInARowForfeitTheRestUnplayed() {
        Results results = run(Field.of(failingIn(match -> match >= 2 && match <= 4, started), always("scissors"))
                .matches(10));
        assertThat(started).hasValue(4);
        assertThat(forfeits).extracting(Forfeit::unplayed).containsExactly(0L, 0L, 6L);
        assertThat(results.pairings())
                .extracting(Pairing::matches, p -> p.meanReturn().value(), Pairing::forfeits)
                .containsExactly(tuple(10L, -8.0, 9L), tuple(10L, 8.0, 0L));
    }

    @Test
    void aFinishedMatchBreaksTheStreak() {
        Results results = run(Field.of(failingIn(match -> match % 3 != 0, started), always("rock"))
                .matches(9));
        assertThat(started).hasValue(9);
        assertThat(results.ranking()).extracting(Placing::forfeits).containsExactly(0L, 6L);
    }

    @Test
    void sidesThatFailInTheSameRoundBothLose() {
        Entrant broken = failingIn(match -> true, started);
        assertThat(run(Field.of(broken, broken)).pairings())
                .extracting(p -> p.meanReturn().value(), Pairing::forfeits, Pairing::lost)
                .containsExactly(tuple(-10.0, 5L, 5L), tuple(-10.0, 5L, 5L));
    }

    @Test
    void onlyTheRoundsBeforeAForfeitAreTold() {
        List<String> told = new ArrayList<>();
        run(Field.of(failingIn(match -> true, started), always("rock"))
                .onRound(
                        played -> told.add(played.match() + "." + played.round().number())));
        assertThat(told).containsExactly("1.1", "1.2", "2.1", "2.2", "3.1", "3.2");
    }

    static Stream<Entrant> misfits() {
        return Stream.of(
                Entrant.of("chooses null", seed -> past -> null),
                Entrant.of("foreign shape", seed -> past -> Rules.named("well").shape("well")),
                Entrant.of("no source", seed -> null),
                Entrant.seated("no seat", rules -> null),
                Entrant.of("overflows", seed -> past -> {
                    throw new StackOverflowError();
                }),
                Entrant.of("interrupts", seed -> past -> {
                    Thread.currentThread().interrupt();
                    throw new IllegalStateException();
                }));
    }

    @ParameterizedTest
    @MethodSource("misfits")
    void whateverGoesWrongIsBlamedOnItsOwnSide(Entrant misfit) {
        assertThat(run(Field.of(always("rock"), misfit, always("paper"))).ranking())
                .extracting(Placing::label, Placing::forfeits)
                .containsExactly(tuple("paper", 0L), tuple("rock", 0L), tuple(misfit.label(), 10L));
    }
}
