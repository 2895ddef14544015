package sps.swing.widget;

import static com.formdev.flatlaf.util.UIScale.scale;

import java.awt.AWTEvent;
import java.awt.Dimension;
import java.awt.Toolkit;
import java.awt.event.FocusEvent;
import javax.swing.BorderFactory;
import javax.swing.JComponent;
import javax.swing.JScrollPane;
import javax.swing.JTable;
import javax.swing.Scrollable;
import sps.swing.theme.Zoom;

/** A borderless pane that scrolls up and down only, and shows whatever the keyboard leads to. */
public final class Scroller extends JScrollPane {
    static {
        Toolkit.getDefaultToolkit().addAWTEventListener(Scroller::followFocus, AWTEvent.FOCUS_EVENT_MASK);
    }

    /** Wraps a component. */
    public Scroller(JComponent content) {
        super(content instanceof Scrollable ? content : new Sheet(content));
        setHorizontalScrollBarPolicy(HORIZONTAL_SCROLLBAR_NEVER);
        setBorder(BorderFactory.createEmptyBorder());
        setOpaque(false);
        getViewport().setOpaque(false);
        getVerticalScrollBar().setOpaque(false);
        if (content instanceof JTable table) {
            setColumnHeaderView(table.getTableHeader());
        } else if (getViewport().getView() instanceof Sheet) {
            Zoom.follow(this, () -> getVerticalScrollBar().setUnitIncrement(scale(16)));
        }
    }

    /** A control that is being clicked stays where it is, or it would move from under the pointer. */
    private static void followFocus(AWTEvent event) {
        if (event instanceof FocusEvent focus
                && focus.getID() == FocusEvent.FOCUS_GAINED
                && focus.getCause() != FocusEvent.Cause.MOUSE_EVENT
                && focus.getComponent().getParent() instanceof JComponent parent) {
            parent.scrollRectToVisible(focus.getComponent().getBounds());
        }
    }

    /** Asks for no width, so that it gets the pane's, and for the height that its content has at that width. */
    private static final class Sheet extends Stack {
        Sheet(JComponent content) {
            super(Axis.COLUMN, 0);
            grow(content);
        }

        @Override
        public Dimension getPreferredSize() {
            int width = getParent().getWidth();
            return new Dimension(0, width == 0 ? 0 : heightAt(width));
        }
    }
}
