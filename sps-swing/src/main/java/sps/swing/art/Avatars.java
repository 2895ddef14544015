package sps.swing.art;

import static sps.swing.art.Sketch.startAt;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Shape;

/** A small picture for each opponent on the welcome screen. Each is designed in a square of 100 units. */
public final class Avatars {
    private static final HandColours INK = HandColours.COMPUTER;
    private static final Color CORAL = HandColours.PLAYER.sleeve();

    private Avatars() {}

    /** Paints a computer opponent, by its spec. */
    public static void computer(Graphics2D g, double size, String spec) {
        g.scale(size / 100, size / 100);
        g.setStroke(Sketch.pen(4));
        switch (spec) {
            case "frequency" -> bars(g);
            case "markov" -> lens(g);
            case "champion" -> Emblems.trophy(g, 100, INK);
            case "rival" -> mask(g);
            default -> die(g);
        }
    }

    private static void die(Graphics2D g) {
        g.rotate(-0.2, 50, 50);
        INK.paint(g, Brush.rounded(15, 15, 70, 70, 16), INK.skin());
        for (int[] pip : new int[][] {{33, 33}, {67, 33}, {50, 50}, {33, 67}, {67, 67}}) {
            g.fill(Brush.disc(pip[0], pip[1], 6));
        }
    }

    private static void bars(Graphics2D g) {
        INK.paint(g, Brush.rounded(9, 52, 23, 38, 6), INK.skin());
        INK.paint(g, Brush.rounded(38.5, 12, 23, 78, 6), CORAL);
        INK.paint(g, Brush.rounded(68, 36, 23, 54, 6), INK.sleeve());
    }

    private static void lens(Graphics2D g) {
        Shape handle = Sketch.pen(14).createStrokedShape(startAt(64, 64).line(85, 85));
        INK.paint(g, handle, INK.sleeve());
        INK.paint(g, Brush.disc(42, 42, 34), INK.skin());
        Shape zigzag = startAt(21, 50).line(32, 33).line(42, 51).line(52, 33).line(63, 50);
        Brush.draw(g, CORAL, 6, zigzag);
    }

    private static void mask(Graphics2D g) {
        INK.paint(g, Brush.disc(50, 52, 41), INK.skin());
        Sketch mask = startAt(3, 26)
                .bend(30, 26, 50, 36)
                .bend(70, 26, 97, 26)
                .bend(96, 62, 68, 62)
                .bend(56, 61, 50, 54)
                .bend(44, 61, 32, 62)
                .bend(4, 62, 3, 26);
        INK.paint(g, mask.closed(), CORAL);
        INK.paint(g, startAt(19, 39).line(41, 46).bend(22, 58, 19, 39).closed(), Color.WHITE);
        INK.paint(g, startAt(81, 39).line(59, 46).bend(78, 58, 81, 39).closed(), Color.WHITE);
        g.draw(startAt(38, 76).bend(54, 82, 65, 71));
    }
}
