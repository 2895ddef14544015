package sps.core.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;
import static sps.core.host.Evenings.keep;
import static sps.core.host.Evenings.play;
import static sps.core.host.Evenings.rounds;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sps.core.Plays;
import sps.core.bots.Bots;
import sps.core.bots.Expectation;
import sps.core.play.ChoiceSource;
import sps.core.play.Match;
import sps.core.play.Round;
import sps.core.play.ScoringPolicy;
import sps.core.play.Transcript;
import sps.core.play.Turn;
import sps.core.records.NamedRules;
import sps.core.rules.Outcome;
import sps.core.rules.Rules;
import sps.core.rules.Shape;

class ExpectationTest {
    private static final Setup RIVAL = Setup.of("classic")
            .with(Setup.Part.OPPONENT, "rival")
            .with(Setup.Part.SEED, "3")
            .with(Setup.Part.LENGTH, "rounds:12");
    private static final String IRREGULAR = "sxxpsspxspps";

    @TempDir
    Path home;

    private List<Optional<String>> reasons(String name, String keys) {
        Host host = Host.open(RIVAL, Records.in(home));
        assertThat(host.seat(name).expectation()).isEmpty();
        List<Optional<String>> reasons = new ArrayList<>();
        keys.chars()
                .forEach(key -> reasons.add(
                        play(host, Character.toString(key)).expectation().flatMap(Expectation::reason)));
        host.current().quit();
        host.current().keep();
        return reasons;
    }

    @Test
    void aFirstMoveWithNothingToGoByIsAGuess() {
        for (int seed = 0; seed < 30; seed++) {
            for (ChoiceSource learner : List.of(Bots.champion(seed), Bots.rival(seed, List.of(), List.of()))) {
                Match.start(Plays.CLASSIC, ScoringPolicy.rounds(5), learner).nextTurn();
                assertThat(Bots.expectation(learner)).as("seed %d", seed).isEmpty();
            }
        }
    }

    @Test
    void aRememberedMatchIsSaidToBeTheirsOrSomebodyElses() {
        keep(Records.in(home), RIVAL.with(Setup.Part.OPPONENT, "script:scissors"), "Ann", IRREGULAR);
        Optional<String> own = Optional.of("it remembered a match that you began like this");

        assertThat(reasons("Bo", IRREGULAR))
                .contains(Optional.of("it remembered a match that somebody else began like this"))
                .doesNotContain(own);
        assertThat(reasons("Ann", IRREGULAR)).contains(own);
    }

    @Test
    void aTrickThatIsBeatenTheSecondTimeIsSaidToBeRemembered() {
        List<Transcript> past = List.of(Plays.transcript("SSPSS", "XXSXX"));
        List<String> wins = new ArrayList<>();
        for (int seed = 0; seed < 20; seed++) {
            ChoiceSource rival = Bots.rival(seed, past, List.of());
            Match match = Match.start(Plays.CLASSIC, ScoringPolicy.rounds(5), rival);
            for (Round before : past.get(0).rounds()) {
                Turn turn = match.nextTurn();
                String told = Bots.expectation(rival)
                        .map(aim -> aim.reason().orElse(""))
                        .orElse("a guess");
                if (turn.play(before.player()).outcome() == Outcome.LOSS) {
                    wins.add(told);
                }
            }
        }

        assertThat(wins).hasSizeGreaterThan(50).doesNotContain("a guess");
        assertThat(wins).filteredOn(told -> told.startsWith("it remembered")).hasSizeGreaterThan(wins.size() * 3 / 4);
    }

    @Test
    void whatItExpectsFitsAMoveThatAnotherSeedSealed() {
        Random random = new Random(1);
        List<Transcript> past = List.of(Plays.transcript("SPXSSPXXPS", "PPXSSXXPSS"));
        int told = 0;
        for (int match = 0; match < 100; match++) {
            String saved = Match.recorded(Plays.CLASSIC, ScoringPolicy.rounds(12), ChoiceSource.uniform())
                    .save();
            for (int round = 0; round < 12; round++) {
                Match sealed = Match.resume(saved, Bots.rival(random.nextLong(), past, List.of()));
                sealed.nextTurn();
                ChoiceSource fresh = Bots.rival(random.nextLong(), past, List.of());
                Match resumed = Match.resume(sealed.save(), fresh);
                Optional<Expectation> expected = Bots.expectation(fresh);
                Round played = resumed.nextTurn().play(Plays.CLASSIC.shapes().get(random.nextInt(3)));
                expected.ifPresent(aim -> assertThat(Plays.CLASSIC.outcome(played.opponent(), aim.shape()))
                        .isEqualTo(Outcome.WIN));
                told += expected.isPresent() ? 1 : 0;
                saved = resumed.save();
            }
        }
        assertThat(told).isGreaterThan(100);
    }

    @Test
    void aResumedMatchCountsItsEarlierRoundsToo() throws IOException {
        Sitting left = Host.open(RIVAL, Records.in(home)).seat("Ann");
        "ssssssx".chars().forEach(key -> left.play(Plays.CLASSIC.shape(Character.toString(key))));
        left.quit();
        left.keep();

        Records records = Records.in(home);
        Sitting resumed = Host.resume(records.roster().unfinished().orElseThrow(), records)
                .current();

        assertThat(left.rightExpectations()).isPositive();
        assertThat(List.of(resumed.expectations(), resumed.rightExpectations()))
                .containsExactly(left.expectations(), left.rightExpectations());
    }

    @Test
    void anExpectationRefusesNull() {
        assertThatNullPointerException().isThrownBy(() -> new Expectation(null, Optional.empty()));
        assertThatNullPointerException().isThrownBy(() -> new Expectation(Plays.CLASSIC.shape("s"), null));
    }

    @Test
    void aNewcomerWhoKeepsPlayingStoneIsToldSo() {
        assertThat(reasons("Ann", "s".repeat(8)))
                .startsWith(Optional.empty())
                .endsWith(Optional.of("you kept playing Stone, 7 times in a row"));
    }

    @Test
    void aThirdStoneThatWasNeverPlayedIsNotSaidToHaveBeen() {
        for (int match = 0; match < 4; match++) {
            reasons("Ann", "sspxxp".repeat(2));
        }

        assertThat(reasons("Ann", "ssss"))
                .startsWith(Optional.of("you had opened with Stone 4 of the last 4 times"))
                .contains(Optional.of("after Stone, Stone you had played Paper 8 times in 8, over 5 matches"))
                .noneMatch(reason -> reason.orElse("").contains("Stone, Stone you had played Stone"));
    }

    @Test
    void againstRandomPlayItMostlyGivesNoReason() {
        Random random = new Random(1);
        List<Optional<String>> reasons = new ArrayList<>();
        for (int match = 0; match < 20; match++) {
            reasons.addAll(reasons(
                    "Ann",
                    String.join(
                            "",
                            random.ints(12, 0, 3)
                                    .mapToObj(List.of("x", "p", "s")::get)
                                    .toList())));
        }

        assertThat(reasons.stream().filter(Optional::isEmpty)).hasSizeGreaterThan(reasons.size() * 3 / 4);
    }

    @ParameterizedTest
    @ValueSource(strings = {"standard", "lizard-spock", "well"})
    void tellingChangesNoMoveAndTheMoveBeatsWhatWasExpected(String table) {
        Rules rules = Rules.named(table);
        Setup setup = RIVAL.withTable(NamedRules.of(table, rules)).with(Setup.Part.LENGTH, "rounds:60");
        Host host = Host.open(setup, Records.in(home));
        List<Transcript> past = new ArrayList<>();
        int predictions = 0;
        for (int match = 0; match < 3; match++) {
            Sitting told = host.seat("Ann");
            Match untold = Match.recorded(rules, setup.game().scoring(), Bots.rival(3, past, List.of()));
            for (int move = 0; !told.isOver(); move++) {
                Round round = told.play(rules.shapes().get(move % 3));
                untold.nextTurn().play(round.player());
                for (Expectation prediction : told.expectation().stream().toList()) {
                    assertThat(rules.outcome(round.opponent(), prediction.shape()))
                            .isEqualTo(Outcome.WIN);
                    predictions++;
                }
            }
            assertThat(rounds(told)).isEqualTo(untold.transcript().rounds());
            told.keep();
            past.add(untold.transcript());
        }
        assertThat(predictions).isGreaterThan(60);
    }

    @Test
    void aSittingCountsHowOftenItWasRight() {
        Sitting match = Host.open(RIVAL.with(Setup.Part.LENGTH, "rounds:40")).seat("Ann");
        List<Boolean> right = new ArrayList<>();
        for (char key : ("s".repeat(20) + "xp".repeat(10)).toCharArray()) {
            Shape shown = match.play(Plays.CLASSIC.shape("" + key)).player();
            match.expectation().ifPresent(expected -> right.add(expected.shape().equals(shown)));
        }

        assertThat(right).contains(true, false).hasSize((int) match.expectations());
        assertThat(Collections.frequency(right, true)).isEqualTo(match.rightExpectations());
    }
}
