package sps.swing;

import static java.awt.event.KeyEvent.VK_ENTER;
import static java.awt.event.KeyEvent.VK_RIGHT;
import static java.awt.event.KeyEvent.VK_TAB;

import java.awt.KeyboardFocusManager;
import java.nio.file.Path;
import javax.accessibility.AccessibleContext;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("window")
class SpeechIT {
    @TempDir
    Path home;

    private static AccessibleContext focused() {
        return KeyboardFocusManager.getCurrentKeyboardFocusManager()
                .getFocusOwner()
                .getAccessibleContext();
    }

    @Test
    void aResultIsToldWhereTheFocusIsAndDoesNotStayThere() throws Exception {
        try (Player player = new Player(home, "--opponent", "script:stone")) {
            player.play().press(VK_RIGHT).awaitFocus("Scissors").press(VK_TAB).awaitFocus("Statistics");
            AccessibleContext button = Player.look(SpeechIT::focused);
            player.type("p")
                    .await("the result", () -> button.getAccessibleDescription().startsWith("Round 1"));
            player.press(VK_TAB)
                    .await(
                            "its own words",
                            () -> button.getAccessibleDescription().equals("Key G"));
        }
    }

    @Test
    void aHiddenFieldTellsWhoseTurnItIsAndKeepsTheFocusAfterASlip() throws Exception {
        String table = Desk.largestTable(home).toString();
        try (Player player = new Player(home, "--name", "Ann", "--versus", "Bob", "--rules", table)) {
            player.press(VK_ENTER)
                    .awaitFocus("Choose in secret")
                    .press(VK_ENTER)
                    .awaitFocus("Shape to play");
            player.await("the turn", () -> focused().getAccessibleDescription().contains("Ann is choosing"));
            player.type("ambr\n").sees("Choose again").type("amber axe\n").sees("Ann has chosen");
        }
    }
}
