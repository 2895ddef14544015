package sps.swing.widget;

import java.awt.Graphics;
import java.awt.event.FocusEvent;
import java.awt.event.FocusListener;
import javax.accessibility.AccessibleContext;
import javax.accessibility.AccessibleRole;
import sps.swing.art.Brush;
import sps.swing.theme.Ink;

/** A column that is no control, but can take the focus so that a screen reader speaks it and a stray Enter does nothing. */
public class SpokenColumn extends Stack {
    private boolean ringed;
    private AccessibleRole role = AccessibleRole.PANEL;

    /** Takes the gap between parts. */
    public SpokenColumn(int gap) {
        super(Axis.COLUMN, gap);
    }

    /** Makes this a stop for Tab, with a ring when Tab has led to it. */
    public final SpokenColumn focusable() {
        setFocusable(true);
        addFocusListener(new FocusListener() {
            @Override
            public void focusGained(FocusEvent event) {
                ring(event.getCause() == FocusEvent.Cause.TRAVERSAL_FORWARD
                        || event.getCause() == FocusEvent.Cause.TRAVERSAL_BACKWARD);
            }

            @Override
            public void focusLost(FocusEvent event) {
                ring(false);
            }
        });
        return this;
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

    private void ring(boolean shown) {
        ringed = shown;
        repaint();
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
