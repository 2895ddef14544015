package sps.swing.widget;

import static com.formdev.flatlaf.util.UIScale.scale;

import java.awt.Graphics2D;
import javax.accessibility.AccessibleContext;
import sps.swing.art.Brush;
import sps.swing.art.Sketch;
import sps.swing.theme.Ink;

/** The rubber stamp with which a list or a table paints one of its cells. */
public class Cell extends Stack {
    private boolean lit;
    private boolean focused;

    protected Cell() {
        super(Axis.ROW, 4);
    }

    /** Says how the next cell is painted. */
    public final Cell state(boolean isLit, boolean isFocused) {
        lit = isLit;
        focused = isFocused;
        return this;
    }

    /** A stamp is never part of a window, so Swing would not always lay it out. */
    @Override
    public final void validate() {
        doLayout();
    }

    /** A stamp is renamed whenever a screen reader asks for a row. If told of that, it would ask again for ever. */
    @Override
    public final AccessibleContext getAccessibleContext() {
        if (accessibleContext == null) {
            accessibleContext = new AccessibleJPanel() {
                @Override
                public void setAccessibleName(String name) {
                    accessibleName = name;
                }
            };
        }
        return accessibleContext;
    }

    @Override
    protected final void paintBackdrop(Graphics2D g) {
        g.setColor((lit ? Ink.WASH : Ink.CARD).color());
        g.fillRect(0, 0, getWidth(), getHeight());
        if (focused) {
            g.setColor(Ink.ACCENT.color());
            g.setStroke(Sketch.pen(scale(2f)));
            g.draw(Brush.rounded(scale(1), scale(1), getWidth() - scale(2), getHeight() - scale(2), scale(4)));
        }
    }
}
