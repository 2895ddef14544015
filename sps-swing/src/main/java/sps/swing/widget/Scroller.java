package sps.swing.widget;

import static com.formdev.flatlaf.util.UIScale.scale;

import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.Rectangle;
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
