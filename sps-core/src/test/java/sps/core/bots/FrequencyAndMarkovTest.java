package sps.core.bots;

import static org.assertj.core.api.Assertions.assertThat;
import static sps.core.bots.Play.STANDARD;
import static sps.core.bots.Play.shapes;

import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sps.core.bots.simple.Followers;
import sps.core.play.ChoiceSource;
import sps.core.rules.Rules;
import sps.core.rules.Shape;

class FrequencyAndMarkovTest {
    @Test
    void frequencyBeatsTheCommonestShapeNotTheLatest() {
        List<Shape> moves = Play.moves(STANDARD, 7, Bots.frequency(1), script("rock rock paper scissors paper paper"));

        assertThat(moves.subList(1, 5)).isEqualTo(shapes(STANDARD, "paper paper paper paper"));
        assertThat(moves.get(6)).isEqualTo(STANDARD.shape("scissors"));
    }

    @Test
    void frequencyPicksEitherOfTwoLevelShapes() {
        assertThat(LongStream.range(0, 30)
                        .mapToObj(seed -> Play.moves(STANDARD, 3, Bots.frequency(seed), script("rock paper"))
                                .get(2))
                        .distinct())
                .containsExactlyInAnyOrderElementsOf(shapes(STANDARD, "paper scissors"));
    }

    @Test
    void markovLearnsWhatOnlyTwoRoundsTell() {
        List<Shape> moves = Play.moves(STANDARD, 60, Bots.markov(1), script("rock rock paper"));

        assertThat(moves.subList(54, 60)).isEqualTo(shapes(STANDARD, "paper paper scissors paper paper scissors"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"standard", "well", "6", "101"})
    void markovLearnsACycleThroughEveryShape(String table) {
        Rules rules = Play.table(table);

        assertThat(Play.net(rules, 1000, Bots.markov(2), ChoiceSource.scripted(rules.shapes())))
                .isGreaterThan(850);
    }

    @Test
    void markovTakesItsOwnShapesFromTheHistory() {
        // The other side copies the recorded own shapes, which are random, so only they can foretell it.
        List<Shape> drawn = Play.moves(STANDARD, 401, ChoiceSource.seeded(3), script("rock"));
        List<Shape> other = drawn.subList(0, 400);
        List<Shape> wishes = Play.replay(STANDARD, Bots.markov(3), drawn.subList(1, 401), other);

        for (int round = 300; round < 400; round++) {
            assertThat(STANDARD.counters(other.get(round))).containsExactly(wishes.get(round));
        }
    }

    @Test
    void followersNoticeAChangeAfterALongHabit() {
        Followers followers = new Followers(3, 0, 0);
        for (int round = 0; round < 10_000; round++) {
            followers.see(0, 1);
        }
        followers.see(0, 2);
        assertThat(followers.commonest()).isEqualTo(1);

        for (int round = 0; round < 127; round++) {
            followers.see(0, 2);
        }
        assertThat(followers.commonest()).isEqualTo(2);
    }

    private static ChoiceSource script(String names) {
        return ChoiceSource.scripted(shapes(STANDARD, names));
    }
}
