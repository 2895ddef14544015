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

    private Host match(String name, String spec, Outcome result) {
        return match(name, spec, result, 1);
    }

    /** Plays a seeded opponent, each round with the shape that a rehearsal has shown to give this result. */
    private Host match(String name, String spec, Outcome result, int rounds) {
        Setup setup = ONE_WIN.with(Setup.Part.OPPONENT, spec)
                .with(Setup.Part.SEED, "1")
                .with(Setup.Part.LENGTH, "rounds:" + rounds);
        Host host = Host.open(setup, Records.in(home));
        Sitting match = host.seat(name);
        while (!match.isOver()) {
            Sitting rehearsal =
                    Host.open(setup.withSaving(false), Records.in(home)).seat(name);
            Evenings.rounds(match).forEach(round -> rehearsal.play(round.player()));
            Shape theirs = rehearsal.play(Plays.CLASSIC.shapes().get(0)).opponent();
            match.play(Plays.CLASSIC.shapes().stream()
                    .filter(own -> Plays.CLASSIC.outcome(own, theirs) == result)
                    .findFirst()
                    .orElseThrow());
        }
        match.keep();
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
    void anOpponentIsBeatenByAWinAsLongAsClassicsAndNotByBeatingAPersonOfItsName() throws IOException {
        match("Ann", "uniform", Outcome.WIN, 10);
        match("Ann", "frequency", Outcome.WIN, 9);
        match("Ann", "markov", Outcome.LOSS, 10);
        match("Bo", "champion", Outcome.WIN, 10);
        keep(Records.in(home), duelWith("rival").with(Setup.Part.LENGTH, "wins:5"), "Ann", "ps".repeat(5));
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
