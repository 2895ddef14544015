package sps.swing.art;

import static com.formdev.flatlaf.util.UIScale.scale;

import java.awt.Color;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import javax.swing.JComponent;
import sps.core.rules.Shape;

/** A square decoration, as large as its space allows. It repeats what words beside it say. */
public final class Drawing extends JComponent {
    /** Paints in a square whose corner is the origin. */
    @FunctionalInterface
    public interface Painter {
        /** Paints at a size. */
        void paint(Graphics2D g, double size);
    }

    private final int preferredSize;
    private final Painter painter;

    /** Takes the size that it would like, before scaling, and its picture. */
    public Drawing(int preferredSize, Painter painter) {
        this.painter = painter;
        this.preferredSize = preferredSize;
    }

    /** Makes the dot that stands for somebody's colour, beside their name. */
    public static Drawing dot(Color colour) {
        return new Drawing(11, (g, size) -> Brush.fill(g, colour, Brush.disc(size / 2, size / 2, size / 2)));
    }

    /** Makes the picture of a shape. */
    public static Drawing of(Shape shape, HandColours colours, int preferredSize) {
        return new Drawing(preferredSize, (g, size) -> ShapeArt.paint(g, shape, colours, size / 2, size / 2, size));
    }

    @Override
    public Dimension getPreferredSize() {
        return scale(new Dimension(preferredSize, preferredSize));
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
