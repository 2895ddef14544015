package sps.swing.widget;

import java.awt.AWTEvent;
import java.awt.Graphics;
import java.awt.event.FocusEvent;
import java.awt.event.FocusEvent.Cause;
import java.util.Set;
import javax.accessibility.AccessibleContext;
import javax.accessibility.AccessibleRole;
import sps.swing.art.Brush;
import sps.swing.theme.Ink;

/** A column that is no control, but can take the focus so that a screen reader speaks it and a stray Enter does nothing. */
public class SpokenColumn extends Stack {
    private static final Set<Cause> BY_TAB = Set.of(Cause.TRAVERSAL_FORWARD, Cause.TRAVERSAL_BACKWARD);

    private boolean ringed;
    private AccessibleRole role = AccessibleRole.PANEL;

    /** Takes the gap between parts. */
    public SpokenColumn(int gap) {
        super(Axis.COLUMN, gap);
    }

    /** Makes this a stop for Tab, with a ring when Tab has led to it. */
    public final SpokenColumn focusable() {
        setFocusable(true);
        enableEvents(AWTEvent.FOCUS_EVENT_MASK);
        return this;
    }

    @Override
    protected final void processFocusEvent(FocusEvent event) {
        super.processFocusEvent(event);
        ringed = event.getID() == FocusEvent.FOCUS_GAINED && BY_TAB.contains(event.getCause());
        repaint();
    }

    /** Stops a screen reader from saying which keys are pressed here, as it does only for a password. */
    public final void keepKeysUnspoken() {
        role = AccessibleRole.PASSWORD_TEXT;
    }

    @Override
    public final AccessibleContext getAccessibleContext() {
        if (accessibleContext == null) {
            accessibleContext = new AccessibleJPanel() {
                @Override
                public AccessibleRole getAccessibleRole() {
                    return role;
                }
            };
        }
        return accessibleContext;
    }

    /** Returns the colour that stands out round this. */
    protected Ink ringInk() {
        return Ink.TEXT;
    }

    @Override
    protected final void paintChildren(Graphics graphics) {
        super.paintChildren(graphics);
        if (ringed) {
            Brush.with(graphics, g -> Brush.frame(g, getWidth(), getHeight(), ringInk(), 3));
        }
    }
}
