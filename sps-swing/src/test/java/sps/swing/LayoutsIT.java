package sps.swing;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.KeyEventDispatcher;
import java.awt.KeyboardFocusManager;
import java.awt.event.KeyEvent;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sps.core.game.Game;
import sps.core.host.Setup;
import sps.core.play.Duel.Side;
import sps.core.records.NamedRules;
import sps.swing.flow.DuelKeys;
import sps.swing.screen.Screen;

/** Presses every key of the three rows of letters in a real duel, on each of several X11 layouts. */
@Tag("window")
@EnabledIfEnvironmentVariable(named = "SPS_OWN_DISPLAY", matches = "1", disabledReason = "It changes the layout.")
class LayoutsIT {
    private static final Map<Integer, String> ROWS = Map.of(24, "QWERTYUIOP[]", 38, "ASDFGHJKL;'", 52, "ZXCVBNM,./");

    private final BlockingQueue<Character> released = new LinkedBlockingQueue<>();
    private final KeyEventDispatcher listener = event -> {
        if (event.getID() == KeyEvent.KEY_RELEASED) {
            released.add(event.getKeyChar());
        }
        return false;
    };

    @TempDir
    Path home;

    private static void run(String... command) throws Exception {
        assertThat(new ProcessBuilder(command).start().waitFor()).isZero();
    }

    /** Presses a key by its X11 code, which {@code Robot} cannot, and returns its letter once it is up again. */
    private char press(int keycode) throws Exception {
        released.clear();
        run("xdotool", "key", "--delay", "0", Integer.toString(keycode));
        return released.poll(1, TimeUnit.MINUTES);
    }

    @BeforeEach
    void listen() {
        KeyboardFocusManager.getCurrentKeyboardFocusManager().addKeyEventDispatcher(listener);
    }

    @AfterEach
    void restoreTheLayout() throws Exception {
        KeyboardFocusManager.getCurrentKeyboardFocusManager().removeKeyEventDispatcher(listener);
        run("setxkbmap", "us");
    }

    /** Each pair in {@code moved} is a place that plays nothing by itself, and the letter that this layout has there. */
    @ParameterizedTest
    @CsvSource({
        "us, standard, d, ''",
        "us, rps-7, d, ''",
        "fr, standard, d, QA",
        "fr, rps-7, d, ;M",
        "us(dvorak), rps-7, e, XQ PL GI",
        "de, standard, d, ''",
        "de, rps-7, d, YZ",
        "ru, standard, в, ''",
        "ru, rps-7, в, ''",
        "rs, standard, д, ''",
        "rs, rps-7, д, ''",
        "bg(phonetic), standard, д, ''",
        "bg(phonetic), rps-7, д, ''",
        "gr, standard, δ, ''",
        "gr, rps-7, δ, ''",
        "ara, standard, ي, ''",
        "ara, rps-7, ي, ''"
    })
    void everyKeyDoesItsOwnJobOrNothing(String layout, String table, char onD, String moved) throws Exception {
        run("setxkbmap", layout);
        try (Player player = new Player(
                home, "--name", "Ann", "--versus", "Bob", "--rules", table, "--until", "quit", "--no-save")) {
            player.press(KeyEvent.VK_ENTER).sees("Choose in secret").awaitFocus("Choose in secret");
            Screen duel = Player.look(((WindowContent) player.frame.getContentPane())::front);
            Game game = Setup.of("classic").withTable(NamedRules.open(table)).game();
            Map<String, String> played = new TreeMap<>();
            for (Map.Entry<Integer, String> row : ROWS.entrySet()) {
                for (int i = 0; i < row.getValue().length(); i++) {
                    String place = row.getValue().substring(i, i + 1);
                    char typed = press(row.getKey() + i);
                    assertThat(!place.equals("D") || typed == onD)
                            .as("the layout is in force")
                            .isTrue();
                    Player.look(() -> finishTheRound(duel, game)).forEach(move -> played.put(place, move));
                }
            }
            assertThat(played).isEqualTo(jobs(game, moved));
        }
    }

    private static Map<String, String> jobs(Game game, String moved) {
        Map<String, String> byLetter = new TreeMap<>();
        for (Side side : Side.values()) {
            DuelKeys.of(side, game)
                    .forEach(key -> byLetter.put(
                            key,
                            side + " "
                                    + DuelKeys.choiceOf(key, game)
                                            .orElseThrow()
                                            .shape()
                                            .name()));
        }
        Map<String, String> jobs = new TreeMap<>(byLetter);
        Stream.of(moved.split(" "))
                .filter(pair -> !pair.isEmpty())
                .forEach(pair -> jobs.put(pair.substring(0, 1), byLetter.get(pair.substring(1))));
        return jobs;
    }

    /** If somebody has chosen, answers for the other, and returns who chose what. */
    private static List<String> finishTheRound(Screen duel, Game game) {
        String waiting = spoken(duel);
        if (!waiting.contains("has chosen")) {
            return List.of();
        }
        boolean first = waiting.startsWith("Ann");
        String answer = DuelKeys.of(first ? Side.SECOND : Side.FIRST, game).get(0);
        duel.key(answer, answer);
        return List.of(spoken(duel).replaceAll("(?s).*’s (\\w+) against (\\w+).*", first ? "FIRST $1" : "SECOND $2"));
    }

    private static String spoken(Screen duel) {
        return duel.firstFocus().getAccessibleContext().getAccessibleName();
    }
}
