package sps.swing.widget;

import java.awt.Component;
import java.awt.KeyboardFocusManager;
import javax.swing.JComponent;

/** Tells screen readers of a result. They speak changes to what has the focus, and Swing has no live regions. */
public final class Announcer {
    private Announcer() {}

    /** Names the source after the news, and tells it to whatever has the focus. */
    public static void announce(JComponent source, String news) {
        source.getAccessibleContext().setAccessibleName(news);
        Component focused =
                KeyboardFocusManager.getCurrentKeyboardFocusManager().getFocusOwner();
        if (focused != null && !focused.equals(source) && focused.getAccessibleContext() != null) {
            focused.getAccessibleContext().setAccessibleDescription(news);
        }
    }
}
