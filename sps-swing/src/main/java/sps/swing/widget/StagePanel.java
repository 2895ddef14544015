package sps.swing.widget;

import static com.formdev.flatlaf.util.UIScale.scale;

import java.awt.GradientPaint;
import sps.swing.art.Brush;
import sps.swing.theme.Ink;

/** A column on the stage's colours. */
public class StagePanel extends SpokenColumn {
    /** Takes the gap between parts. */
    public StagePanel(int gap) {
        super(gap);
        backdrop(g -> Brush.fill(
                g,
                new GradientPaint(0, 0, Ink.STAGE_TOP.color(), 0, getHeight(), Ink.STAGE_BOTTOM.color()),
                Brush.rounded(0, 0, getWidth(), getHeight(), scale(Brush.CORNER))));
    }
}
