package sps.swing;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import javax.swing.JList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import sps.core.play.Round;

/** What a match makes of keys and words. */
@ExtendWith(OnEventThread.class)
class TypingTest {
    @TempDir
    Path home;

    private Desk match(String... args) {
        return new Desk(home, args).click("Play");
    }

    private static Desk word(Desk desk, String typed) {
        desk.content.front().key(typed, "");
        return desk;
    }

    private static List<Round> newestFirst(Desk desk) {
        JList<?> list = Parts.named(desk.content, JList.class, "Rounds so far");
        return IntStream.range(0, list.getModel().getSize())
                .mapToObj(row -> (Round) list.getModel().getElementAt(row))
                .toList();
    }

    @Test
    void rIsRefusedInClassicWithTheRightKeys() {
        assertThat(match().keys("r").words())
                .anyMatch(text -> text.contains("Stone is S") && text.contains("Scissors is X"))
                .contains("Wins: 0, Losses: 0, Draws: 0");
    }

    @Test
    void typosHelpAndStatisticsCostNoChoice() {
        assertThat(newestFirst(match("--game", "menu", "--seed", "1").keys("zghrzrgrhrr")))
                .extracting(round -> round.opponent().key().orElseThrow())
                .containsExactly("S", "R", "P", "R", "R");
    }

    @Test
    void aTypoLeavesTheSealAsItIs() {
        Desk desk = match("--prove");
        String commitment = desk.words().stream()
                .filter(text -> text.matches("[0-9a-f]{64}"))
                .findFirst()
                .orElseThrow();
        assertThat(desk.keys("z").words()).contains(commitment);
    }

    @Test
    void aSlipGetsASuggestion() {
        assertThat(word(match(), "scissor").words()).anyMatch(text -> text.endsWith("Did you mean Scissors?"));
    }

    @Test
    void aWordIsNeverPlayedAsItsFirstLetter() {
        Desk desk = match("--game", "quick");
        List.of("rocket", " ", " ROCK ").forEach(typed -> word(desk, typed));
        assertThat(newestFirst(desk)).extracting(round -> round.player().name()).containsExactly("Rock");
    }
}
