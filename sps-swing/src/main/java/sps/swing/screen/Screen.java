package sps.swing.screen;

import javax.swing.JComponent;
import sps.core.game.Game;
import sps.core.records.NamedRules;

/** One page of the window. */
public interface Screen {
    /** All that the screen shows. */
    JComponent body();

    /** What has the focus when the screen comes up. */
    JComponent firstFocus();

    /** The game whose rules the screen is about. */
    Game game();

    /** Takes a letter or digit that was not typed into a field. */
    default void key(String key) {}

    /** Reads a key as its Latin letter or digit, or else as the letter that a US keyboard has in its place, if known. */
    default String keyMeant(String typed, String place) {
        return typed.matches("[\\p{IsLatin}\\d]") || !place.matches("[A-Z]") ? typed : place;
    }

    /** Says whether a key that is tapped twice in a moment counts once, as the second would be a slip. */
    default boolean takesOneTap() {
        return false;
    }

    /** Takes Escape on a page, and says whether it went back a step inside it. If not, the page closes. */
    default boolean stepBack() {
        return false;
    }

    /** Is told that it has come into view: at first, and after each page, on which a player may have been renamed. */
    default void appeared() {}

    /** Is offered a table that has just been saved. */
    default void offer(NamedRules table) {}

    /** Is told that the window is going. */
    default void leave() {}
}
