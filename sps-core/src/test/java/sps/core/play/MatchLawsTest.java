package sps.core.play;

import static org.assertj.core.api.Assertions.assertThat;
import static sps.core.Plays.CLASSIC;

import java.util.List;
import java.util.Random;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import sps.core.Plays;
import sps.core.Tables;
import sps.core.game.Game;
import sps.core.rules.Outcome;
import sps.core.rules.Rules;
import sps.core.rules.Shape;

class MatchLawsTest {
    private static final ScoringPolicy TEN_POINTS = Game.classic().scoring();

    private static Shape shape(Rules rules, int move) {
        return rules.shapes().get(Math.floorMod(move, rules.shapes().size()));
    }

    @Property(seed = "1")
    void pointsAddUpAndClassicEndsWithinFiveToTenRounds(
            @ForAll(supplier = Tables.class) Rules rules, @ForAll long seed, @ForAll @Size(10) List<Integer> moves) {
        Match match = Match.start(rules, TEN_POINTS, ChoiceSource.seeded(seed));
        int[] counts = new int[3];
        int rounds = 0;
        while (!match.isOver()) {
            counts[
                    match.nextTurn()
                            .play(shape(rules, moves.get(rounds++)))
                            .outcome()
                            .ordinal()]++;
            assertThat(match.score())
                    .isEqualTo(new Score(
                            counts[0], counts[1], counts[2], 2 * counts[0] + counts[1], 2 * counts[2] + counts[1]));
        }
        assertThat(rounds).isBetween(5, 10);
        assertThat(Math.max(match.score().points(), match.score().opponentPoints()))
                .isBetween(10L, 11L);
    }

    @Property(seed = "2")
    void swappingSidesSwapsTheScore(@ForAll(supplier = Tables.class) Rules rules, @ForAll long a, @ForAll long b) {
        Score ab = Match.simulate(rules, TEN_POINTS, ChoiceSource.seeded(a), ChoiceSource.seeded(b), 99);
        Score ba = Match.simulate(rules, TEN_POINTS, ChoiceSource.seeded(b), ChoiceSource.seeded(a), 99);
        assertThat(ba)
                .isEqualTo(new Score(ab.losses(), ab.draws(), ab.wins(), ab.opponentPoints(), ab.points()))
                .isEqualTo(ab.opposite());
    }

    @Property(seed = "3")
    void thePlayersMoveNeverChangesTheComputersShape(@ForAll long seed, @ForAll @IntRange(max = 20) int past) {
        assertThat(CLASSIC.shapes().stream()
                        .map(move -> {
                            Match match =
                                    Match.start(CLASSIC, ScoringPolicy.winsUntilQuit(), ChoiceSource.seeded(seed));
                            new Random(seed)
                                    .ints(past)
                                    .forEach(earlier -> match.nextTurn().play(shape(CLASSIC, earlier)));
                            return match.nextTurn().play(move).opponent();
                        })
                        .distinct())
                .hasSize(1);
    }

    @Example
    void exactly3139OfAll59049SequencesEndTenAll() {
        ChoiceSource stone = Plays.script(CLASSIC, "stone");
        int shared = 0;
        for (int sequence = 0; sequence < 59_049; sequence++) {
            Match match = Match.start(CLASSIC, TEN_POINTS, stone);
            for (int rest = sequence; !match.isOver(); rest /= 3) {
                match.nextTurn().play(shape(CLASSIC, rest));
            }
            if (match.result().orElseThrow() == Outcome.DRAW) {
                assertThat(match.score().points()).isEqualTo(10);
                shared++;
            }
        }
        assertThat(shared).isEqualTo(3139);
    }
}
