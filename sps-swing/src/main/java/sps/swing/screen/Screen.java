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

    /** Says whether a letter of another alphabet is a key here as it is. If not, it stands for its key's Latin one. */
    default boolean hasKey(String typed) {
        return false;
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
