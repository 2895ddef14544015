package sps.swing;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Component;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.awt.event.MouseEvent;
import java.util.ArrayList;
import java.util.List;
import javax.swing.JPanel;
import javax.swing.JTextField;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sps.swing.screen.Screen;
import sps.swing.widget.Button;

@ExtendWith(OnEventThread.class)
class InputGuardsTest {
    private final List<String> played = new ArrayList<>();
    private boolean inADuel;
    private long now;
    private final Keyboard keyboard = new Keyboard(Listener::new, part -> true);

    private final class Listener extends Screen {

        @Override
        public void key(String typed, String place) {
            played.add(typed);
        }

        @Override
        public boolean takesOneTap() {
            return inADuel;
        }
    }

    /** Presses a key without letting go, and says whether the component got its character. */
    private boolean press(Component on, char key, int modifiers) {
        keyboard.dispatchKeyEvent(
                new KeyEvent(on, KeyEvent.KEY_PRESSED, now, modifiers, Character.toUpperCase(key), key));
        return !keyboard.dispatchKeyEvent(
                new KeyEvent(on, KeyEvent.KEY_TYPED, 0, modifiers, KeyEvent.VK_UNDEFINED, key));
    }

    private void release(Component on, char key) {
        keyboard.dispatchKeyEvent(new KeyEvent(on, KeyEvent.KEY_RELEASED, 0, 0, Character.toUpperCase(key), key));
    }

    @Test
    void aHeldKeyPlaysOnceAndAgainAfterItIsLetGo() {
        JPanel stage = new JPanel();
        press(stage, 's', 0);
        press(stage, 's', 0);
        assertThat(played).containsExactly("s");
        release(stage, 's');
        press(stage, 's', 0);
        assertThat(played).containsExactly("s", "s");
    }

    @Test
    void aFieldKeepsItsLettersAndTheyRepeat() {
        JTextField field = new JTextField();
        assertThat(List.of(press(field, 's', 0), press(field, 's', 0))).containsOnly(true);
        assertThat(played).isEmpty();
    }

    @Test
    void aHeldYDoesNotRunOnIntoTheNextName() {
        press(new JPanel(), 'y', 0);
        assertThat(press(new JTextField(), 'y', 0)).isFalse();
    }

    @Test
    void aHeldEnterDoesNotRepeatEvenInAField() {
        JTextField field = new JTextField();
        assertThat(List.of(press(field, '\n', 0), press(field, '\n', 0))).containsExactly(true, false);
    }

    @Test
    void aShortcutIsNotAMove() {
        press(new JPanel(), 's', InputEvent.CTRL_DOWN_MASK);
        press(new JPanel(), 'q', InputEvent.ALT_GRAPH_DOWN_MASK);
        assertThat(played).isEmpty();
    }

    @Test
    void aDoubleClickActsOnceAndTwoClicksTwice() {
        Button button = new Button("Stone", () -> played.add("click"));
        button.setSize(40, 40);
        for (int count : new int[] {1, 2, 1}) {
            button.dispatchEvent(new MouseEvent(
                    button, MouseEvent.MOUSE_PRESSED, 0, InputEvent.BUTTON1_DOWN_MASK, 9, 9, count, false, 1));
            button.dispatchEvent(new MouseEvent(button, MouseEvent.MOUSE_RELEASED, 0, 0, 9, 9, count, false, 1));
        }
        assertThat(played).hasSize(2);
    }

    @ParameterizedTest
    @CsvSource({"true, ll, 250, l", "true, ala, 100, al", "true, ll, 600, ll", "false, ll, 250, ll"})
    void inADuelAKeyThatIsTappedTwiceIsOneMove(boolean duel, String taps, long apart, String moves) {
        inADuel = duel;
        JPanel stage = new JPanel();
        for (char key : taps.toCharArray()) {
            now += apart;
            press(stage, key, 0);
            release(stage, key);
        }

        assertThat(String.join("", played)).isEqualTo(moves);
    }
}
