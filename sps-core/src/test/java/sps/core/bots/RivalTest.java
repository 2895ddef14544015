package sps.core.bots;

import static java.util.Collections.nCopies;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static sps.core.Plays.CLASSIC;
import static sps.core.Plays.transcript;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.LongFunction;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Tag;
import sps.core.Tables;
import sps.core.bots.rival.Memory;
import sps.core.game.Game;
import sps.core.play.ChoiceSource;
import sps.core.play.Match;
import sps.core.play.Round;
import sps.core.play.Score;
import sps.core.play.ScoringPolicy;
import sps.core.play.Transcript;
import sps.core.rules.Outcome;
import sps.core.rules.Rules;
import sps.core.rules.Shape;

class RivalTest {
    private static final List<Transcript> NONE = List.of();
    private static final ScoringPolicy TEN_POINTS = Game.classic().scoring();

    /** A sequence, and a match that was won with it. */
    private static final String TRICK = "SSPSPPPXPX";

    private static final Transcript WON = transcript(TRICK, "SXSXSSSPSP");

    private static Match play(Rules rules, ScoringPolicy scoring, ChoiceSource rival, List<Shape> shapes) {
        Match match = Match.recorded(rules, scoring, rival);
        for (int round = 0; !match.isOver(); round++) {
            match.nextTurn().play(shapes.get(round));
        }
        return match;
    }

    /** Of 100 classic matches, each against a new source. */
    private static long wins(String keys, LongFunction<ChoiceSource> source) {
        List<Shape> shapes = Stream.of(keys.split("")).map(CLASSIC::shape).toList();
        return LongStream.range(0, 100)
                .mapToObj(seed -> play(CLASSIC, TEN_POINTS, source.apply(seed), shapes))
                .filter(match -> match.result().orElseThrow() == Outcome.WIN)
                .count();
    }

    private static List<Shape> any(Rules rules, int rounds, Random random) {
        return random.ints(rounds, 0, rules.shapes().size())
                .mapToObj(rules.shapes()::get)
                .toList();
    }

    private static Transcript on(Rules rules, Transcript match) {
        List<Round> rounds = match.rounds();
        return Transcript.of(
                rules,
                rounds.stream().map(round -> rules.shape(round.player().id())).toList(),
                rounds.stream().map(round -> rules.shape(round.opponent().id())).toList());
    }

    private static Transcript nextMatch(List<Transcript> theirs, List<Transcript> others) {
        return play(CLASSIC, ScoringPolicy.rounds(40), Bots.rival(1, theirs, others), any(CLASSIC, 40, new Random(1)))
                .transcript();
    }

    @Example
    void aSequenceThatSomebodyHasWonWithSeldomWinsAgain() {
        assertThat(wins(TRICK, ChoiceSource::seeded)).as("against random play").isGreaterThan(25);
        assertThat(wins(TRICK, seed -> Bots.rival(seed, List.of(WON), NONE))).isLessThan(10);
        assertThat(wins(TRICK, seed -> Bots.rival(seed, NONE, List.of(WON)))).isLessThan(10);
    }

    @Example
    void aTrickIsKnownWhenShiftedToOtherShapes() {
        assertThat(wins("PPXPXXXSXS", seed -> Bots.rival(seed, List.of(WON), NONE)))
                .isLessThan(20);
    }

    @Example
    void aHabitIsUsedFromTheStartOfTheNextMatch() {
        List<Transcript> theirs = List.of(transcript("SSPPXX".repeat(6), "P".repeat(36)));
        assertThat(wins("SPPXXSSPPX", seed -> Bots.rival(seed, theirs, NONE))).isZero();
    }

    @Property(seed = "1", tries = 30)
    void aLongSequenceCannotBePlayedTwiceOnAnyTable(@ForAll(supplier = Tables.class) Rules rules, @ForAll long seed) {
        List<Shape> sequence = any(rules, 60, new Random(seed));
        ChoiceSource rival = Bots.rival(seed, NONE, NONE);
        play(rules, ScoringPolicy.rounds(60), rival, sequence);
        assertThat(play(rules, ScoringPolicy.rounds(60), rival, sequence)
                        .score()
                        .losses())
                .isGreaterThan(45);
    }

    @Property(seed = "2", tries = 30)
    void oneThatPlayedTheMatchesPlaysAsOneThatIsGivenThem(
            @ForAll(supplier = Tables.class) Rules rules, @ForAll long seed) {
        Random random = new Random(seed);
        List<Transcript> others = List.of(Transcript.of(rules, any(rules, 9, random), any(rules, 9, random)));
        List<Transcript> theirs = new ArrayList<>();
        ChoiceSource carriedOn = Bots.rival(seed, theirs, others);
        for (int rounds : List.of(1, 7, Memory.OPENING + 2, 12)) {
            ScoringPolicy scoring = ScoringPolicy.rounds(rounds);
            List<Shape> shapes = any(rules, rounds, random);
            Transcript played = play(rules, scoring, carriedOn, shapes).transcript();
            assertThat(play(rules, scoring, Bots.rival(seed, theirs, others), shapes)
                            .transcript())
                    .isEqualTo(played);
            theirs.add(played);
        }
    }

    @Example
    void aResumedMatchCarriesOnAlike() {
        Transcript straight = nextMatch(List.of(WON), List.of(WON.opposite()));
        Match match = Match.recorded(CLASSIC, ScoringPolicy.rounds(40), Bots.rival(1, NONE, NONE));
        for (Round round : straight.rounds()) {
            match = Match.resume(
                    match.save(), ScoringPolicy.rounds(40), Bots.rival(1, List.of(WON), List.of(WON.opposite())));
            assertThat(match.nextTurn().play(round.player())).isEqualTo(round);
        }
    }

    @Example
    void theSameGameCountsUnderAnyTableAndOtherGamesDoNot() {
        Transcript quick = on(Game.quick().rules(), WON);
        List<Transcript> foreign = List.of(
                on(Rules.named("well"), WON),
                on(Rules.parse("Rock tears Paper\nPaper wraps Scissors\nScissors chip Rock"), WON));
        assertThat(nextMatch(List.of(quick), NONE)).isEqualTo(nextMatch(List.of(WON), NONE));
        assertThat(nextMatch(foreign, foreign)).isEqualTo(nextMatch(NONE, NONE));
    }

    @Example
    void onlyTheEndOfALongPastIsRead() {
        List<Transcript> endless = nCopies(Integer.MAX_VALUE, WON);
        List<Transcript> latest = nCopies(Memory.MATCHES, WON);
        assertThat(nextMatch(endless, endless)).isEqualTo(nextMatch(latest, latest));
    }

    @Example
    @Tag("slow")
    void itGainsNothingAgainstRandomPlayWithItsOwnSeed() {
        ChoiceSource rival = Bots.rival(5, NONE, NONE);
        ChoiceSource uniform = ChoiceSource.seeded(5);
        long lead = 0;
        for (int match = 0; match < 100; match++) {
            Score score = Match.simulate(CLASSIC, ScoringPolicy.rounds(60), rival, uniform, 60);
            lead += score.wins() - score.losses();
        }
        assertThat((double) Math.abs(lead)).isLessThan(3 * Math.sqrt(6000 * 2 / 3.0));
    }

    @Example
    void itServesOneSeat() {
        ChoiceSource rival = Bots.rival(1, NONE, NONE);
        assertThatIllegalStateException()
                .isThrownBy(() -> Match.simulate(CLASSIC, TEN_POINTS, rival, rival, 10))
                .withMessageStartingWith("rival was asked");
    }
}
