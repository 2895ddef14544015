package sps.core.review;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static sps.core.Plays.CLASSIC;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sps.core.review.Precedent.Kind;
import sps.core.rules.Shape;

class PrecedentsTest {
    /** A slash starts the next match. */
    private static Precedents of(String own, String other) {
        Precedents precedents = new Precedents(CLASSIC);
        for (String match : own.split("/", -1)) {
            precedents.startMatch();
            for (int at = 0; at < match.length(); at++) {
                precedents.add(
                        CLASSIC.shape("" + match.charAt(at)), CLASSIC.shape("" + other.charAt(at % other.length())));
            }
        }
        return precedents;
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ``            | S        | S |
            SS            | P        | S | you had played Stone 2 times in 2
            PXPSS         | PXS      | S |
            PXSSSS        | P        | S | you kept playing Stone, 4 times in a row
            SSPSSPSSXSSPSSPSS | XXPSP | P | after Stone, Stone you had played Paper 4 times in 5
            SPPXSXSP      | SSPXPXSP | X | you had played what beats the other side's last shape 7 times in 7
            XXSXXS/PXXSXX | SPPXS   | S | after Scissors, Scissors you had played Stone 3 times in 3, over 2 matches
            PS/SP/PX/PP/  | S        | P | you had opened with Paper 3 of the last 4 times
            SPSS/SPXSX/SPSXX/S | XXSPP | P | after this opening you had played Paper 3 times in 3, over 4 matches
            """)
    void aReasonIsACountOfTheRounds(String own, String other, String next, String reason) {
        assertThat(of(own, other).reasonFor(CLASSIC.shape(next)).map(Precedent::toString))
                .isEqualTo(Optional.ofNullable(reason));
    }

    @Test
    void aReasonIsDataToo() {
        List<Shape> shapes = List.of(CLASSIC.shape("X"), CLASSIC.shape("X"), CLASSIC.shape("S"));

        assertThat(of("XXSXXS/PXXSXX", "SPPXS").reasonFor(CLASSIC.shape("S")))
                .contains(new Precedent(Kind.SEQUENCE, shapes, Optional.empty(), 0, Optional.empty(), 3, 3, 2));
        assertThat(of("SPPXSXSP", "SSPXPXSP").reasonFor(CLASSIC.shape("X")))
                .contains(new Precedent(
                        Kind.ANSWER, shapes.subList(0, 1), Optional.of(Step.UP), 1, Optional.empty(), 7, 7, 1));
    }

    @Test
    void aPrecedentChecksItsPartsAndCopiesItsShapes() {
        List<Shape> shapes = new ArrayList<>(CLASSIC.shapes());
        Precedent run = new Precedent(Kind.RUN, shapes, Optional.empty(), 0, Optional.empty(), 3, 3, 1);

        assertThatIllegalArgumentException()
                .isThrownBy(() -> new Precedent(Kind.STEP, shapes, Optional.empty(), 1, Optional.empty(), 3, 3, 1));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new Precedent(Kind.RUN, shapes, Optional.empty(), 0, Optional.empty(), 4, 3, 1));
        shapes.clear();
        assertThat(run.shapes()).isEqualTo(CLASSIC.shapes());
    }

    @Test
    void aLongMatchSaysThatOnlyTheLatestAreCounted() {
        assertThat(of("SP".repeat(500), "XXPSP").reasonFor(CLASSIC.shape("S")).map(Precedent::toString))
                .contains("you had played the same shape as two rounds before 126 of the last 126 times");
    }

    @Test
    void aMatchThatIsPartlyForgottenIsNotCounted() {
        assertThat(of("P".repeat(200) + "/XS", "S").reasonFor(CLASSIC.shape("P")))
                .isEmpty();
    }
}
