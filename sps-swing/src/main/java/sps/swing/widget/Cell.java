package sps.swing.widget;

import static com.formdev.flatlaf.util.UIScale.scale;

import java.awt.Shape;
import sps.swing.art.Brush;
import sps.swing.theme.Ink;

/** One cell of a list or a table. Each is made afresh, as a screen reader that saw one renamed would ask again for ever. */
public final class Cell extends Stack {
    /** Takes whether it is picked out, and whether it has the focus. */
    public Cell(boolean lit, boolean focused) {
        super(Axis.ROW, 4);
        backdrop(g -> {
            g.setColor((lit ? Ink.WASH : Ink.CARD).color());
            g.fillRect(0, 0, getWidth(), getHeight());
            if (focused) {
                Shape outline =
                        Brush.rounded(scale(1), scale(1), getWidth() - scale(2), getHeight() - scale(2), scale(4));
                Brush.draw(g, Ink.ACCENT.color(), scale(2f), outline);
            }
        });
    }

    /** A cell is never part of a window, so Swing would not always lay it out. */
    @Override
    public void validate() {
        doLayout();
    }
}
