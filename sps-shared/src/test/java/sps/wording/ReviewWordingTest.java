package sps.wording;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sps.core.play.Transcript;
import sps.core.review.BothSides;
import sps.core.review.Habit;
import sps.core.rules.Rules;
import sps.core.rules.Shape;

class ReviewWordingTest {
    private static final Rules RULES = Rules.named("standard");

    /** Holds each run of three shapes once, so that no shape, step or repeated step stands out. */
    private static final String EVEN = "rrrprrsrpprpsrsprsspppspsss";

    private static ReviewWording words(String own, String other, int times) {
        return new ReviewWording(
                BothSides.of(Transcript.of(
                        RULES,
                        shapes(own.repeat(times)),
                        shapes(other.repeat(own.length() * times).substring(0, own.length() * times)))),
                " > ");
    }

    private static List<Shape> shapes(String keys) {
        return keys.chars()
                .mapToObj(key -> RULES.shape(Character.toString(key)))
                .toList();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "r   | You favour Rock | Play Rock less often.",
                "rps | You often step like Rock > Paper > Scissors | Stay, or step the other way, more often.",
                "rsp | You often step like Scissors > Paper > Rock | Stay, or step the other way, more often.",
                "rrrrrrppppppssssss | You often play the same shape again | Change shape more often."
            })
    void aHabitIsNamedAndTheAdviceIsWhatToChange(String pattern, String title, String advice) {
        ReviewWording words = words(pattern, "rrpsp", 20);
        Habit habit = words.sides().own().habits().get(0);

        assertThat(List.of(words.verdict(), words.title(habit), words.advice(habit)))
                .containsExactly("You were easy to read", title, advice);
    }

    @Test
    void theVerdictClaimsNoMoreThanWasFound() {
        assertThat(words("rpprs", "rrpsp", 1).verdict()).isEqualTo("Too few rounds to tell");
        assertThat(words(EVEN, "rrpsp", 5).verdict()).isEqualTo("Nothing gave you away");
        assertThat(words(EVEN + "r", "rrpsp", 300).verdict()).isEqualTo("You gave a little away");
    }

    @ParameterizedTest
    @CsvSource({"s, You did better", "r, Luck could explain", "p, The other side did better"})
    void luckHasAVerdict(String other, String verdict) {
        assertThat(words("r", other, 4).luckVerdict()).startsWith(verdict);
    }

    @Test
    void aLoadedComputerIsFoundOut() {
        assertThat(words(EVEN, "ppprs", 3).otherMix()).contains("played Paper more often than chance");
        assertThat(words("rrpsp", EVEN, 27).otherMix()).startsWith("No shape");
        assertThat(words("r", "p", 2).otherMix()).contains("too early");
    }
}
