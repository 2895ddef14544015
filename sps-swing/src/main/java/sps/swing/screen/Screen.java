package sps.swing.screen;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import javax.swing.JComponent;
import sps.core.records.NamedRules;
import sps.swing.widget.Controls;
import sps.swing.widget.Stack;

/** One page of the window. */
public abstract class Screen {
    private final Stack body = Stack.column(0);
    private final Map<String, Runnable> letters = new HashMap<>();
    private JComponent firstFocus = body;

    /** Takes all that the screen shows, and the part of it that has the focus when the screen comes up. */
    protected final void fill(JComponent content, JComponent focus) {
        body.grow(content);
        firstFocus = focus;
    }

    /** Gives the focus to another part, now if the screen is in view, and whenever it comes up. */
    protected final void moveFocus(JComponent focus) {
        firstFocus = focus;
        focus.requestFocusInWindow();
    }

    /** Has a key such as Enter act while the screen is in view, unless the control with the focus takes it. */
    public final void onKey(String key, Runnable action) {
        Controls.bind(body, JComponent.WHEN_IN_FOCUSED_WINDOW, key, action);
    }

    /** Has a letter, given as a capital, act in either case. */
    protected final void onLetter(String letter, Runnable action) {
        letters.put(letter, action);
    }

    /** Returns all that the screen shows. */
    public final Stack body() {
        return body;
    }

    /** Says whether this is still in the window, as an answer from the disk may come after it has gone. */
    public final boolean isOpen() {
        return body.getParent() != null;
    }

    /** Returns what has the focus when the screen comes up. */
    public final JComponent firstFocus() {
        return firstFocus;
    }

    /** Takes a letter or digit that was not typed into a field, and the place of its key, which is empty if unknown. */
    public void key(String typed, String place) {
        letters.getOrDefault(inLatin(typed, place).toUpperCase(Locale.ROOT), () -> {})
                .run();
    }

    /** Reads a key as its Latin letter or digit, or else as the letter that a US keyboard has in its place, if known. */
    protected static String inLatin(String typed, String place) {
        return typed.matches("[\\p{IsLatin}\\d]") || !place.matches("[A-Z]") ? typed : place;
    }

    /** Says whether a key that is tapped twice in a moment counts once, as the second would be a slip. */
    public boolean takesOneTap() {
        return false;
    }

    /** Is told that it has come into view: at first, and after each page, on which a player may have been renamed. */
    public void appeared() {}

    /** Is offered a table that has just been saved. */
    public void offer(NamedRules table) {}
}
