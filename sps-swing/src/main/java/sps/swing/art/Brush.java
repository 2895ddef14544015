package sps.swing.art;

import static com.formdev.flatlaf.util.UIScale.scale;

import java.awt.Font;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Paint;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.util.function.Consumer;
import sps.swing.theme.Ink;

/** The strokes that all painters share. */
public final class Brush {
    /** The radius of a card's corners. */
    public static final int CORNER = 16;

    private Brush() {}

    /** Lends a smooth copy of the graphics, so that a painter may move and colour it freely. */
    public static void with(Graphics graphics, Consumer<Graphics2D> painter) {
        Graphics2D g = (Graphics2D) graphics.create();
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        g.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        g.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        g.setRenderingHint(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
        try {
            painter.accept(g);
        } finally {
            g.dispose();
        }
    }

    /** Fills a shape. */
    public static void fill(Graphics2D g, Paint paint, Shape shape) {
        g.setPaint(paint);
        g.fill(shape);
    }

    /** Draws along a shape, with a round pen of a width. */
    public static void draw(Graphics2D g, Paint paint, double width, Shape shape) {
        g.setPaint(paint);
        g.setStroke(Sketch.pen(width));
        g.draw(shape);
    }

    /** Returns a box with round corners. */
    public static Shape rounded(double x, double y, double width, double height, double radius) {
        return new RoundRectangle2D.Double(x, y, width, height, 2 * radius, 2 * radius);
    }

    /** Returns a circle round a point. */
    public static Shape disc(double x, double y, double radius) {
        return rounded(x - radius, y - radius, 2 * radius, 2 * radius, radius);
    }

    /** Paints a card's face and edge. */
    public static void card(Graphics2D g, int width, int height, Ink fill) {
        fill(g, fill.color(), rounded(0.5, 0.5, width - 1, height - 1, scale(CORNER)));
        frame(g, width, height, Ink.LINE, 1);
    }

    /** Outlines a card. */
    public static void frame(Graphics2D g, int width, int height, Ink ink, float thickness) {
        double line = scale(thickness);
        draw(g, ink.color(), line, rounded(line / 2, line / 2, width - line, height - line, scale(CORNER) - line / 2));
    }

    /** Writes one line with its middle at a point, smaller if it is wider than the room. */
    public static void centred(Graphics2D g, String text, Font font, double x, double y, double room) {
        Rectangle2D bounds = font.getStringBounds(text, g.getFontRenderContext());
        double shrink = Math.min(1, room / bounds.getWidth());
        g.setFont(font.deriveFont((float) (font.getSize2D() * shrink)));
        g.drawString(text, (float) (x - shrink * bounds.getCenterX()), (float) (y - shrink * bounds.getCenterY()));
    }
}
