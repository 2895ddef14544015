package sps.swing.art;

import static com.formdev.flatlaf.util.UIScale.scale;
import static sps.swing.art.Sketch.startAt;

import java.awt.Color;
import java.awt.Dimension;
import java.awt.GradientPaint;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.image.BufferedImage;

/** The pictures other than shapes. Each is designed in a square of 100 units. */
public final class Emblems {
    private static final Color WAX = new Color(0xD6334F);
    private static final int WAX_RIPPLES = 10;

    private Emblems() {}

    /** Returns the logo as the window's icon. */
    public static BufferedImage icon(int size) {
        BufferedImage image = new BufferedImage(size, size, BufferedImage.TYPE_INT_ARGB);
        Brush.with(image.getGraphics(), g -> logo(g, size));
        return image;
    }

    /** Paints the logo. */
    public static void logo(Graphics2D g, double size) {
        g.scale(size / 100, size / 100);
        g.setPaint(new GradientPaint(0, 0, new Color(0x7466F5), 60, 100, new Color(0x3A2DB0)));
        g.fill(Brush.rounded(2, 2, 96, 96, 22));
        g.translate(50, 50);
        g.rotate(0.16);
        g.scale(0.42, 0.42);
        g.translate(-99, -102);
        Hand.SCISSORS.paint(g, HandColours.PLAYER, 0);
    }

    /** A cup in the colours of the side that won it. */
    public static void trophy(Graphics2D g, double size, HandColours winner) {
        g.scale(size / 100, size / 100);
        Shape handles = startAt(10, 20).bend(8, 48, 50, 54).bend(92, 48, 90, 20).closed();
        Brush.draw(g, winner.line(), 11, handles);
        Brush.draw(g, winner.skin(), 5, handles);
        g.setStroke(Sketch.pen(3));
        Sketch stem = startAt(45, 58).bend(46, 76, 36, 82).line(64, 82).bend(54, 76, 55, 58);
        winner.paint(g, stem.closed(), winner.skin());
        Sketch bowl = startAt(25, 12).bend(22, 62, 50, 64).bend(78, 62, 75, 12);
        winner.paint(g, bowl.closed(), winner.skin());
        winner.paint(g, Brush.rounded(21, 6, 58, 9, 4), winner.skin());
        winner.paint(g, Brush.rounded(28, 81, 44, 14, 4), winner.sleeve());
        Brush.fill(g, winner.crease(), star(50, 37, 13, 6, 5));
    }

    /** A wax seal with a padlock on it, shut or open. */
    public static void seal(Graphics2D g, double size, boolean open) {
        g.scale(size / 100, size / 100);
        g.setColor(open ? new Color(0x12875A) : WAX);
        g.setStroke(Sketch.pen(12));
        g.fill(star(50, 50, 43, 38, WAX_RIPPLES));
        g.draw(star(50, 50, 43, 38, WAX_RIPPLES));
        Brush.fill(g, Color.WHITE, Brush.rounded(31, 47, 38, 26, 5));
        g.setStroke(Sketch.pen(6));
        double top = open ? 21 : 28;
        Sketch shackle =
                startAt(39, 48).line(39, top + 11).bend(40, top, 50, top).bend(60, top, 61, top + 11);
        g.draw(open ? shackle : shackle.line(61, 48));
    }

    /** A fixed scatter, by steps of two irrational numbers, so that nothing here draws a random number. */
    public static void confetti(Graphics2D graphics, Dimension room) {
        double size = scale(11);
        double margin = scale(8);
        for (int i = 1; i <= 48; i++) {
            int piece = i;
            Brush.with(graphics, g -> {
                g.translate(
                        room.width * (0.03 + 0.94 * (piece * 0.754878 % 1)),
                        margin + (room.height - 2 * margin) * (piece * 0.569840 % 1));
                g.rotate(piece * piece);
                g.setPaint(Color.getHSBColor(piece * 0.2f + 0.12f, 0.55f, 1));
                g.fill(Brush.rounded(-size / 2, -size / 4, piece % 3 == 0 ? size / 2 : size, size / 2, size / 4));
            });
        }
    }

    private static Shape star(double x, double y, double outer, double inner, int points) {
        Sketch star = startAt(x, y - outer);
        for (int corner = 1; corner < 2 * points; corner++) {
            double radius = corner % 2 == 0 ? outer : inner;
            double angle = corner * Math.PI / points;
            star.line(x + radius * Math.sin(angle), y - radius * Math.cos(angle));
        }
        return star.closed();
    }

    /** An open hand, for a greeting where there is no trophy to give. */
    public static void wave(Graphics2D g, double size, HandColours colours) {
        g.scale(size / Hand.SIZE, size / Hand.SIZE);
        g.rotate(0.2, Hand.SIZE / 2, Hand.SIZE / 2);
        Hand.PAPER.paint(g, colours, 0);
    }
}
