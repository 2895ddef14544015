package sps.core.review;

import static org.assertj.core.api.Assertions.assertThat;
import static sps.core.Plays.CLASSIC;

import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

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
            SXXPSP/SXXPS  | XPSSP    | P | the last time you opened like this, you played Paper next
            """)
    void aReasonIsACountOfTheRounds(String own, String other, String next, String reason) {
        assertThat(of(own, other).reasonFor(CLASSIC.shape(next))).isEqualTo(Optional.ofNullable(reason));
    }

    @Test
    void aLongMatchSaysThatOnlyTheLatestAreCounted() {
        assertThat(of("SP".repeat(500), "XXPSP").reasonFor(CLASSIC.shape("S")))
                .contains("you had played the same shape as two rounds before 126 of the last 126 times");
    }

    @Test
    void aMatchThatIsPartlyForgottenIsNotCounted() {
        assertThat(of("P".repeat(200) + "/XS", "S").reasonFor(CLASSIC.shape("P")))
                .isEmpty();
    }
}
