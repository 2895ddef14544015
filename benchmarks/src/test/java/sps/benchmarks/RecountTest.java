package sps.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;
import static sps.benchmarks.RecordedGames.RULES;
import static sps.benchmarks.RecordedGames.shapes;

import java.util.List;
import org.junit.jupiter.api.Test;
import sps.core.play.Transcript;

class RecountTest {
    private final Recount recount = new Recount(
            List.of(Transcript.of(RULES, shapes("RRPRRS"), shapes("SSSSSS"))),
            List.of(Transcript.of(RULES, shapes("PPSPPS"), shapes("SSSSSS"))),
            Transcript.of(RULES, shapes("RRPRR"), shapes("PPPPP")),
            RULES.shape("paper"));

    @Test
    void aTrueReasonIsConfirmed() {
        assertThat(List.of(
                        "after Rock, Rock you had played Paper 2 times in 3, over 2 matches",
                        "after Rock, Rock you had played Paper 1 times in 1",
                        "it remembered a match that somebody else began like this",
                        "you had copied the other side's last shape 1 of the last 3 times"))
                .allMatch(recount::confirms);
    }

    @Test
    void aWrongCountScopeShapeOrOccasionIsNot() {
        assertThat(List.of(
                        "after Rock, Rock you had played Paper 3 times in 3, over 2 matches",
                        "after Rock, Rock you had played Paper 2 times in 3",
                        "you had played Rock 4 times in 5",
                        "after Paper you had played Paper 0 times in 1",
                        "you kept playing Paper, 3 times in a row",
                        "it remembered a match that you began like this",
                        "you often go on like this"))
                .noneMatch(recount::confirms);
    }
}
