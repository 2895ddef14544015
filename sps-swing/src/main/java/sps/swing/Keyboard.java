package sps.swing;

import java.awt.Component;
import java.awt.KeyEventDispatcher;
import java.awt.event.KeyEvent;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import javax.swing.JComboBox;
import javax.swing.text.JTextComponent;
import org.jspecify.annotations.Nullable;
import sps.swing.screen.Screen;

/**
 * Sees every key first. It hands letters to the game wherever the focus is, unless they are being typed into a field,
 * and lets a held key repeat only where it moves about or edits text.
 */
final class Keyboard implements KeyEventDispatcher {
    private static final int NONE = -1;
    private static final Set<Integer> MOVING = Set.of(
            KeyEvent.VK_TAB,
            KeyEvent.VK_LEFT,
            KeyEvent.VK_RIGHT,
            KeyEvent.VK_UP,
            KeyEvent.VK_DOWN,
            KeyEvent.VK_PAGE_UP,
            KeyEvent.VK_PAGE_DOWN);

    /** Long enough for a finger that bounces, and for the hands to open; too short for a second choice. */
    private static final long DOUBLE_TAP_MILLIS = 450;

    private final Supplier<Screen> front;
    private final Map<Integer, Long> lastTaps = new HashMap<>();
    private final Predicate<Component> inWindow;
    private int held = NONE;
    private @Nullable Object pressedOn;
    private boolean unwanted;

    /** The place of the key that is down, which the event for its letter does not tell. */
    private String place = "";

    Keyboard(Supplier<Screen> front, Predicate<Component> inWindow) {
        this.front = front;
        this.inWindow = inWindow;
    }

    /** The release of a key goes unseen if another program takes the focus. */
    void forgetHeldKey() {
        held = NONE;
    }

    @Override
    public boolean dispatchKeyEvent(KeyEvent event) {
        switch (event.getID()) {
            case KeyEvent.KEY_PRESSED -> press(event);
            case KeyEvent.KEY_TYPED -> {
                return unwanted || type(event);
            }
            default -> {
                held = code(event) == held ? NONE : held;
                unwanted = false;
                place = "";
            }
        }
        return unwanted;
    }

    private void press(KeyEvent event) {
        place = KeyPlaces.of(event);
        int key = code(event);
        if (key != held) {
            held = key;
            pressedOn = event.getSource();
            unwanted = isSecondTap(event);
        } else {
            boolean editing = takesText(event) && event.getSource().equals(pressedOn) && key != KeyEvent.VK_ENTER;
            unwanted = !editing && !MOVING.contains(key);
        }
    }

    private boolean isSecondTap(KeyEvent event) {
        Long before = takesText(event) ? null : lastTaps.put(code(event), event.getWhen());
        return before != null
                && event.getWhen() - before < DOUBLE_TAP_MILLIS
                && !MOVING.contains(code(event))
                && front.get().takesOneTap();
    }

    private boolean type(KeyEvent event) {
        boolean shortcut = event.isControlDown() || event.isAltDown() || event.isAltGraphDown() || event.isMetaDown();
        boolean isLetterKey = Character.isLetterOrDigit(event.getKeyChar()) || place.matches("[A-Z]");
        if (shortcut || takesText(event) || !isLetterKey || !inWindow.test(event.getComponent())) {
            return false;
        }
        front.get().key(String.valueOf(event.getKeyChar()), place);
        return true;
    }

    /** On X11 the keys of other alphabets all have the code 0. */
    private static int code(KeyEvent event) {
        String place = KeyPlaces.of(event);
        int code = event.getKeyCode() == KeyEvent.VK_UNDEFINED ? event.getExtendedKeyCode() : event.getKeyCode();
        return place.isEmpty() ? code : -place.charAt(0);
    }

    private static boolean takesText(KeyEvent event) {
        return event.getSource() instanceof JComboBox<?>
                || (event.getSource() instanceof JTextComponent text && text.isEditable());
    }
}
