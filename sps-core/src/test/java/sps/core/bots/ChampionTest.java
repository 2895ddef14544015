package sps.core.bots;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static sps.core.bots.Play.STANDARD;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.LongFunction;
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
        "standard, frequency, 4, 400",
        "standard, markov, 4, 400",
        "lizard-spock, frequency, 4, 200",
        "lizard-spock, markov, 4, 200",
        "4, frequency, 4, 200",
        "4, markov, 4, 200",
        "6, frequency, 4, 200",
        "6, markov, 4, 200",
        "well, frequency, 4, 200",
        "well, markov, 4, 100",
        "5, win-stay, 6, 340",
        "15, markov, 6, 900",
        "15, win-stay, 6, 310",
        "25, markov, 6, 900",
        "101, markov, 6, 820",
        "101, copycat, 6, 975",
        "101, frequency, 6, 650"
    })
    @Tag("slow")
    void beatsTheSimplerBots(String table, String rival, int matches, int margin) {
        assertThat(Play.meanNet(Play.table(table), matches, 1000, Bots::champion, Play.learner(rival)))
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
    void beatsAPlayerWhoEchoesARoundOfSomeTimeAgo() {
        List<Shape> seen = new ArrayList<>();
        ChoiceSource chance = ChoiceSource.seeded(11);
        // Half its moves are random, so that no long run recurs. The best possible is 500.
        SplittableRandom random = new SplittableRandom(10);
        ChoiceSource echo = past -> {
            if (past.rounds() > 0) {
                seen.add(past.lastOpponent());
            }
            return seen.size() < 7 || random.nextBoolean() ? chance.choose(past) : seen.get(seen.size() - 7);
        };

        assertThat(Play.net(STANDARD, 1000, Bots.champion(10), echo)).isGreaterThan(400);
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

    /** Counters what most often followed the last rounds; among equals, the shape that comes last. */
    private static ChoiceSource tableLearner(int order, int forgetsEvery) {
        Map<List<Shape>, Map<Shape, Integer>> counts = new HashMap<>();
        List<Shape> run = new ArrayList<>();
        return past -> {
            if (past.rounds() % forgetsEvery == 0) {
                counts.clear();
                run.clear();
            } else {
                counts.computeIfAbsent(List.copyOf(run), unseen -> new HashMap<>())
                        .merge(past.lastOpponent(), 1, Integer::sum);
                run.addAll(List.of(past.lastOwn(), past.lastOpponent()));
                run.subList(0, Math.max(0, run.size() - 2 * order)).clear();
            }
            Map<Shape, Integer> seen = counts.getOrDefault(run, Map.of());
            Shape expected = Collections.max(
                    past.rules().shapes(),
                    Comparator.<Shape>comparingInt(shape -> seen.getOrDefault(shape, 0))
                            .thenComparingInt(Shape::index));
            return past.rules().counters(expected).get(0);
        };
    }

    @ParameterizedTest
    @CsvSource({
        "standard, 1, 1000",
        "standard, 4, 1000",
        "standard, 2, 250",
        "lizard-spock, 3, 1000",
        "lizard-spock, 2, 170",
        "rps-7, 1, 250"
    })
    void leadsALearnerAndNoticesWhenItForgets(String table, int order, int forgetsEvery) {
        assertThat(Play.meanNet(Play.table(table), 3, 1000, Bots::champion, seed -> tableLearner(order, forgetsEvery)))
                .isGreaterThan(880);
    }

    @ParameterizedTest
    @CsvSource({
        "standard, 10, 6, 400",
        "standard, 27, 15, 150",
        "standard, 83, 45, 150",
        "lizard-spock, 14, 9, 150",
        "lizard-spock, 61, 35, 200"
    })
    @Tag("slow")
    void luresAPlayerWhoOnlyActsOnAClearFavourite(String table, int window, int clear, int margin) {
        Rules rules = Play.table(table);
        LongFunction<ChoiceSource> wary = seed -> {
            List<Shape> seen = new ArrayList<>();
            ChoiceSource chance = ChoiceSource.seeded(seed);
            return past -> {
                if (past.rounds() > 0) {
                    seen.add(past.lastOpponent());
                }
                List<Shape> recent = seen.subList(Math.max(0, seen.size() - window), seen.size());
                return rules.shapes().stream()
                        .filter(shape -> Collections.frequency(recent, shape) >= clear)
                        .map(shape -> rules.counters(shape).get(0))
                        .findFirst()
                        .orElseGet(() -> chance.choose(past));
            };
        };

        assertThat(Play.meanNet(rules, 20, 1000, Bots::champion, wary)).isGreaterThan(margin);
    }
}
