package sps.core.game;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sps.core.play.ChoiceSource;
import sps.core.play.Match;
import sps.core.play.ScoringPolicy;
import sps.core.play.Transcript;
import sps.core.rules.Rules;
import sps.core.rules.Shape;

class SparringTest {
    /** Every shape that the partner plays next, under a hundred seeds. */
    private static String answers(String spec, Transcript past) {
        return LongStream.range(0, 100)
                .mapToObj(seed ->
                        past.ask(Opponent.parse(spec).source(Game.quick().withRules(past.rules()), seed)))
                .map(Shape::id)
                .distinct()
                .sorted()
                .collect(joining(" "));
    }

    @ParameterizedTest
    @CsvSource({
        "copycat,   standard,     rock,     paper, paper",
        "copycat,   well,         rock,     well,  well",
        "beat-last, standard,     rock,     rock,  paper",
        "beat-last, lizard-spock, scissors, rock,  paper spock",
        "win-stay,  standard,     paper,    rock,  paper",
        "win-stay,  standard,     rock,     paper, paper scissors",
        "win-stay,  well,         rock,     rock,  paper scissors well"
    })
    void eachKeepsToItsHabit(String spec, String table, String own, String other, String expected) {
        Rules rules = Rules.named(table);
        assertThat(answers(spec, Transcript.of(rules, List.of(rules.shape(other)), List.of(rules.shape(own)))))
                .isEqualTo(expected);
    }

    @Test
    void eachOpensWithAnyShape() {
        Transcript none = Transcript.of(Rules.named("standard"), List.of(), List.of());
        assertThat(Stream.of("copycat", "beat-last", "win-stay").map(spec -> answers(spec, none)))
                .containsOnly("paper rock scissors");
    }

    /** They are no learners, so a seed's result holds in every release. */
    @ParameterizedTest
    @CsvSource({"copycat,463", "beat-last,408", "win-stay,422"})
    void aSeedKeepsItsResult(String spec, long wins) {
        Game game = Game.quick().withRules(Rules.named("rps-7"));
        ChoiceSource partner = Opponent.parse(spec).source(game, 1);
        assertThat(Match.simulate(game.rules(), ScoringPolicy.rounds(1000), partner, ChoiceSource.seeded(2), 1000)
                        .wins())
                .isEqualTo(wins);
    }
}
