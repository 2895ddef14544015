package sps.swing;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@ExtendWith(OnEventThread.class)
class KeyPlacesTest {
    @TempDir
    Path home;

    @ParameterizedTest
    @CsvSource({
        "false, 24, 0, 0, Q",
        "false, 40, 0, 0, D",
        "false, 58, 0, 44, M",
        "false, 36, 0, 10, ''",
        "false, 250, 0, 68, ''",
        "true, 65, 16, 65, Q",
        "true, 52, 0, 52, ''",
        "false, 0, 0, 68, D",
        "false, 0, 0, 0, ''"
    })
    void thePlaceIsWhatThePlatformReports(boolean onWindows, int rawCode, int scanCode, int keyCode, String place) {
        String description = "KEY_PRESSED,rawCode=" + rawCode + ",primaryLevelUnicode=1076,scancode=" + scanCode;
        assertThat(KeyPlaces.of(description, keyCode, onWindows)).isEqualTo(place);
    }

    private static Desk press(Desk desk, String typed, String place) {
        desk.content.front().key(typed, place);
        return desk;
    }

    @ParameterizedTest
    @CsvSource({
        // Serbian, and Russian: one letter in two places.
        "standard, д, D, Ann has chosen",
        "standard, д, L, Bob has chosen",
        "standard, д, '', That key plays nothing. You can use the mouse instead.",
        "standard, q, A, Ann has chosen",
        "standard, a, Q, Ann has chosen",
        "rps-7, z, Y, Ann has chosen",
        // Dvorak puts one person's letters under the other's hand.
        "lizard-spock, o, S, Ann has chosen",
        "well, d, H, Bob has chosen",
        "standard, j, C, That key plays nothing. You can use the mouse instead."
    })
    void inADuelNoKeyPlaysForTheOtherSide(String table, String typed, String place, String shown) {
        Desk desk = new Desk(home, "--name", "Ann", "--versus", "Bob", "--rules", table).click("Play");
        assertThat(press(desk, typed, place).words()).contains(shown);
    }

    @ParameterizedTest
    @CsvSource({
        "ы, S, Stone blunts Scissors",
        "a, Q, Choose again",
        "ą, Q, Choose again",
        "й, '', Choose again",
        ";, Q, Unfinished"
    })
    void inAMatchALatinLetterIsItselfAndAnyOtherGoesByItsPlace(String typed, String place, String shown) {
        Desk desk = new Desk(home, "--opponent", "script:scissors").click("Play");
        assertThat(press(desk, typed, place).words()).contains(shown);
    }
}
