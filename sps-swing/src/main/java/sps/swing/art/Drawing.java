package sps.swing.art;

import static com.formdev.flatlaf.util.UIScale.scale;

import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import javax.swing.JComponent;
import sps.swing.theme.Zoom;

/** A square decoration, as large as its space allows. It repeats what words beside it say. */
public final class Drawing extends JComponent {
    /** Paints in a square whose corner is the origin. */
    @FunctionalInterface
    public interface Painter {
        /** Paints at a size. */
        void paint(Graphics2D g, double size);
    }

    private final Painter painter;

    /** Takes the size that it would like, before scaling, and its picture. */
    public Drawing(int preferredSize, Painter painter) {
        this.painter = painter;
        Zoom.follow(this, () -> setPreferredSize(scale(new Dimension(preferredSize, preferredSize))));
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        Brush.with(graphics, g -> {
            int size = Math.min(getWidth(), getHeight());
            g.translate((getWidth() - size) / 2, (getHeight() - size) / 2);
            painter.paint(g, size);
        });
    }
}
