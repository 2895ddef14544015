package sps.swing.widget;

import java.awt.event.MouseEvent;
import javax.swing.JButton;
import sps.swing.theme.TextStyle;

/** A button that shows its label as plain text, takes Enter on every platform, and acts once for a double click. */
public class Button extends JButton {
    private boolean primary;

    /** Takes the label, and what a click does. */
    public Button(String label, Runnable action) {
        Controls.labelled(this, label, TextStyle.STRONG);
        addActionListener(event -> action.run());
        Controls.bind(this, "ENTER", () -> doClick(0));
    }

    /** Colours this as the button that leads on. */
    public final Button primary() {
        primary = true;
        return this;
    }

    /** FlatLaf colours what says so; Enter is left to each screen. */
    @Override
    public final boolean isDefaultButton() {
        return primary;
    }

    /** The system counts clicks by place, so this also holds if the first click brought up another screen. */
    @Override
    protected final void processMouseEvent(MouseEvent event) {
        if (event.getID() != MouseEvent.MOUSE_PRESSED || event.getClickCount() % 2 == 1) {
            super.processMouseEvent(event);
        }
    }
}
