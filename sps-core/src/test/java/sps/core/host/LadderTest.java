package sps.core.host;

import static org.assertj.core.api.Assertions.assertThat;
import static sps.core.host.Evenings.ONE_WIN;
import static sps.core.host.Evenings.duelWith;
import static sps.core.host.Evenings.keep;
import static sps.core.host.Evenings.playAndKeep;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sps.core.Plays;
import sps.core.game.Opponent;
import sps.core.rules.Outcome;
import sps.core.rules.Shape;

class LadderTest {
    @TempDir
    Path home;

    /** Plays one round against a seeded opponent, with the shape that gives this result. */
    private Host match(String name, String spec, Outcome result) {
        Setup setup = ONE_WIN.with(Setup.Part.OPPONENT, spec)
                .with(Setup.Part.SEED, "1")
                .with(Setup.Part.LENGTH, "rounds:1");
        Shape any = Plays.CLASSIC.shapes().get(0);
        Shape theirs = Host.open(setup.withSaving(false), Records.in(home))
                .seat(name)
                .play(any)
                .opponent();
        Host host = Host.open(setup, Records.in(home));
        host.seat(name)
                .play(Plays.CLASSIC.shapes().stream()
                        .filter(own -> Plays.CLASSIC.outcome(own, theirs) == result)
                        .findFirst()
                        .orElseThrow());
        host.current().keep();
        return host;
    }

    private static String runningScore(Host host) {
        return host.current().runningScore().map(String::valueOf).orElse("none");
    }

    @ParameterizedTest
    @CsvSource({
        "uniform, WIN, frequency",
        "champion, WIN, rival",
        "rival, WIN,",
        "uniform, DRAW,",
        "uniform, LOSS,",
        "copycat, WIN,"
    })
    void onlyAWinOnARungLeadsToTheNext(String spec, Outcome result, String next) {
        Host host = match("Ann", spec, result);

        assertThat(Ladder.after(host.current()).map(Opponent::spec)).isEqualTo(Optional.ofNullable(next));
    }

    @Test
    void aDuelLeadsNowhere() {
        Host host = Host.open(duelWith("Bo"), Records.in(home));
        host.seat("Ann");
        playAndKeep(host, "ps");

        assertThat(Ladder.after(host.current()).map(Opponent::spec)).isEmpty();
    }

    @Test
    void anOpponentIsBeatenByAWinAndNotByBeatingAPersonOfItsName() throws IOException {
        match("Ann", "uniform", Outcome.WIN);
        match("Ann", "markov", Outcome.LOSS);
        match("Bo", "champion", Outcome.WIN);
        keep(Records.in(home), duelWith("rival"), "Ann", "ps");
        Roster roster = Records.in(home).roster();

        assertThat(Ladder.beatenBy(roster.player("Ann"))).map(Opponent::spec).containsExactly("uniform");
    }

    @Test
    void theRunningScoreIsOfThisPersonAgainstThisOpponent() {
        keep(Records.in(home), duelWith("markov"), "Ann", "sp");
        match("Ann", "uniform", Outcome.LOSS);
        match("Bo", "markov", Outcome.LOSS);
        match("Ann", "markov", Outcome.DRAW);

        assertThat(runningScore(match("ann", "markov", Outcome.WIN))).isEqualTo("markov 1-1-0");
    }

    @Test
    void inADuelItCountsEitherSeatAndAMatchThatIsNotKeptHasNone() {
        keep(Records.in(home), duelWith("Ann"), "Bo", "sp");
        for (boolean saved : List.of(true, false)) {
            Host host = Host.open(duelWith("Bo").withSaving(saved), Records.in(home));
            host.seat("Ann");
            playAndKeep(host, "ps");

            assertThat(runningScore(host)).isEqualTo(saved ? "Bo 2-0-0" : "none");
        }
    }
}
