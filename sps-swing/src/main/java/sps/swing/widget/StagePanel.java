package sps.swing.widget;

import java.awt.Graphics2D;
import sps.swing.art.Brush;

/** A column on the stage's colours. */
public class StagePanel extends SpokenColumn {
    /** Takes the gap between parts. */
    public StagePanel(int gap) {
        super(gap);
    }

    @Override
    protected final void paintBackdrop(Graphics2D g) {
        Brush.stage(g, getWidth(), getHeight());
    }
}
