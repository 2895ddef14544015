package sps.swing.screen;

import javax.swing.JComponent;
import sps.core.game.Game;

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
}
