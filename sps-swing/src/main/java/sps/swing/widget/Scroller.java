package sps.swing.widget;

import static com.formdev.flatlaf.util.UIScale.scale;

import java.awt.BorderLayout;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.Rectangle;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import javax.swing.BorderFactory;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTable;
import javax.swing.Scrollable;

/** A borderless pane that scrolls up and down only. */
public final class Scroller extends JScrollPane {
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
        }
    }

    /** Has the controls that are now in a part scroll into view when the keyboard leads to them. */
    public static void followFocus(JComponent part) {
        part.addFocusListener(new FocusAdapter() {
            @Override
            public void focusGained(FocusEvent event) {
                if (event.getCause() != FocusEvent.Cause.MOUSE_EVENT && part.getParent() instanceof JComponent parent) {
                    parent.scrollRectToVisible(part.getBounds());
                }
            }
        });
        for (Component child : part.getComponents()) {
            if (child instanceof JComponent inner) {
                followFocus(inner);
            }
        }
    }

    /** Is as wide as the pane, and as tall as its content is at that width. */
    private static final class Sheet extends JPanel implements Scrollable {
        Sheet(JComponent content) {
            super(new BorderLayout());
            setOpaque(false);
            add(content);
        }

        @Override
        public Dimension getPreferredSize() {
            int width = getParent().getWidth();
            return new Dimension(width, width == 0 ? 0 : HeightForWidth.heightOf(getComponent(0), width));
        }

        @Override
        public Dimension getPreferredScrollableViewportSize() {
            return getPreferredSize();
        }

        @Override
        public int getScrollableUnitIncrement(Rectangle visible, int orientation, int direction) {
            return scale(16);
        }

        @Override
        public int getScrollableBlockIncrement(Rectangle visible, int orientation, int direction) {
            return visible.height;
        }

        @Override
        public boolean getScrollableTracksViewportWidth() {
            return true;
        }

        @Override
        public boolean getScrollableTracksViewportHeight() {
            return getPreferredSize().height <= getParent().getHeight();
        }
    }
}
