package sps.core.bots;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static sps.core.bots.Play.STANDARD;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sps.core.play.ChoiceSource;
import sps.core.rules.Rules;
import sps.core.rules.Shape;

class ChampionTest {
    @ParameterizedTest
    @ValueSource(strings = {"standard", "lizard-spock"})
    @Tag("slow")
    void breaksEvenWithUniformPlayOfTheSameSeed(String table) {
        // The standard error is at most 29 / sqrt(40).
        assertThat(Play.meanNet(Play.table(table), 40, 1000, Bots::champion, ChoiceSource::seeded))
                .isCloseTo(0, within(14.0));
    }

    @ParameterizedTest
    @CsvSource({
        "standard, frequency, 400",
        "standard, markov, 400",
        "lizard-spock, frequency, 200",
        "lizard-spock, markov, 200",
        "4, frequency, 200",
        "4, markov, 200",
        "6, frequency, 200",
        "6, markov, 200",
        "101, frequency, 100",
        "101, markov, 100",
        "well, frequency, 200",
        "well, markov, 100"
    })
    @Tag("slow")
    void beatsTheSimplerLearners(String table, String rival, int margin) {
        assertThat(Play.meanNet(Play.table(table), 4, 1000, Bots::champion, Play.learner(rival)))
                .isGreaterThan(margin);
    }

    @Test
    @Tag("slow")
    void profitsFromUniformPlayOnAnUnbalancedTable() {
        // Paper and Well each win a quarter of a round on average.
        assertThat(Play.meanNet(Rules.named("well"), 8, 1000, Bots::champion, ChoiceSource::seeded))
                .isGreaterThan(150);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Rock, Paper, Scissors", "Rock, Scissors, Paper", "Paper, Rock, Scissors",
                "Paper, Scissors, Rock", "Scissors, Rock, Paper", "Scissors, Paper, Rock"
            })
    void isEquallyStrongHoweverTheShapesAreNumbered(String order) {
        Rules rules = Rules.parse("shapes: " + order + "\nRock blunts Scissors\nScissors cut Paper\nPaper wraps Rock");
        List<Shape> upwards = Play.shapes(rules, "rock paper scissors");
        List<Shape> downwards = Play.shapes(rules, "rock scissors paper");

        // Three rounds are too few to learn in: only the prior, which expects a first step up, can tell these apart.
        assertThat(Play.meanNet(rules, 60, 3, Bots::champion, seed -> ChoiceSource.scripted(upwards)))
                .isGreaterThan(1.5);
        assertThat(Play.meanNet(rules, 60, 3, Bots::champion, seed -> ChoiceSource.scripted(downwards)))
                .isLessThan(1.5);
        assertThat(Play.meanNet(rules, 2, 500, Bots::champion, Bots::frequency)).isGreaterThan(200);
    }

    @ParameterizedTest
    @ValueSource(strings = {"standard", "lizard-spock"})
    @Tag("slow")
    void aWinningSequenceDoesNotWinAgain(String table) {
        Rules rules = Play.table(table);
        long first = 0;
        long again = 0;
        for (int seed = 0; seed < 20; seed++) {
            ChoiceSource champion = Bots.champion(seed);
            List<Shape> sequence = new ArrayList<>();
            first += Play.net(rules, 300, Play.recording(Seer.ofChampion(seed), sequence), champion);
            again += Play.net(rules, 300, ChoiceSource.scripted(sequence), champion);
        }

        assertThat(first).isEqualTo(20 * 300);
        assertThat(again).isLessThan(first / 20);
    }

    @ParameterizedTest
    @ValueSource(strings = {"standard", "well", "4"})
    @Tag("slow")
    void limitsItsLossToAPlayerWhoKnowsItsCodeButNotItsSeed(String table) {
        // The allowance is 163, and luck adds a standard deviation of 82.
        assertThat(Play.net(Play.table(table), 10_000, Seer.ofBoldHalf(1), Bots.champion(2)))
                .isLessThan(500);
    }

    @Test
    void takesItsOwnShapesFromTheHistory() {
        List<Shape> drawn = Play.moves(STANDARD, 201, ChoiceSource.seeded(3), ChoiceSource.seeded(4));
        List<Shape> copied = drawn.subList(0, 200);
        List<Shape> wishes = Play.replay(STANDARD, Bots.champion(3), drawn.subList(1, 201), copied);

        assertThat(IntStream.range(100, 200))
                .allMatch(round -> STANDARD.counters(copied.get(round)).contains(wishes.get(round)));
    }

    @Test
    void learnsALongRandomScript() {
        List<Shape> script = Play.moves(STANDARD, 250, ChoiceSource.seeded(5), ChoiceSource.seeded(6));

        assertThat(Play.net(STANDARD, 1000, Bots.champion(5), ChoiceSource.scripted(script)))
                .isGreaterThan(600);
    }

    @Test
    void beatsAPlayerWhoNeverRepeatsAShape() {
        SplittableRandom random = new SplittableRandom(7);
        ChoiceSource restless = past ->
                STANDARD.shapes().get(past.rounds() == 0 ? 0 : (past.lastOwn().index() + 1 + random.nextInt(2)) % 3);

        // The best possible is 500.
        assertThat(Play.net(STANDARD, 1000, Bots.champion(7), restless)).isGreaterThan(400);
    }

    @Test
    void keepsUpWithAPlayerWhoKeepsChangingPlan() {
        // Every 25 rounds it moves on to another answer to another of the last two shapes.
        ChoiceSource fickle = past -> {
            int plan = (int) (past.rounds() / 25);
            Shape from = past.rounds() == 0
                    ? STANDARD.shapes().get(0)
                    : plan % 2 == 0 ? past.lastOpponent() : past.lastOwn();
            return STANDARD.shapes().get((from.index() + plan) % 3);
        };

        assertThat(Play.net(STANDARD, 1000, Bots.champion(9), fickle)).isGreaterThan(800);
    }

    @Test
    @Tag("slow")
    void stillLearnsLateInALongMatch() {
        int change = 70_000;
        List<Shape> pattern = Play.shapes(STANDARD, "rock scissors scissors paper rock paper paper");
        ChoiceSource turncoat = past -> pattern.get(past.rounds() < change ? 0 : (int) (past.rounds() % 7));

        assertThat(Play.net(STANDARD, change + 1000, Bots.champion(8), turncoat))
                .isGreaterThan(change + 850);
    }
}
