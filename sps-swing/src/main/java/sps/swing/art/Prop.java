package sps.swing.art;

import static sps.swing.art.Sketch.startAt;

import java.awt.Color;
import java.awt.GradientPaint;
import java.awt.Graphics2D;
import java.awt.Paint;
import java.awt.Shape;
import java.awt.geom.Area;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The built-in shapes that are things rather than hands. Each fills the same square as a {@link Hand}. */
enum Prop {
    WELL,
    FIRE,
    WATER,
    AIR,
    SPONGE;

    static Optional<Prop> of(String shapeId) {
        return Stream.of(values())
                .filter(prop -> prop.name().equalsIgnoreCase(shapeId))
                .findFirst();
    }

    /** Paints the thing, outlined like the hand that holds it. */
    void paint(Graphics2D g, HandColours colours) {
        g.setStroke(Sketch.pen(Hand.OUTLINE));
        switch (this) {
            case WELL -> well(g, colours);
            case FIRE -> fire(g, colours);
            case WATER -> water(g, colours);
            case AIR -> air(g, colours);
            case SPONGE -> sponge(g, colours);
        }
    }

    private static void well(Graphics2D g, HandColours colours) {
        Paint wood = shaded(0xD9A066, 0xB3763C);
        colours.paint(g, Brush.rounded(42, 56, 14, 74, 3), wood);
        colours.paint(g, Brush.rounded(144, 56, 14, 74, 3), wood);
        g.draw(startAt(100, 60).line(100, 84));
        colours.paint(
                g, startAt(84, 84).line(116, 84).line(112, 109).line(88, 109).closed(), shaded(0x8FDCFF, 0x3B9BF0));
        colours.paint(
                g, startAt(22, 64).line(52, 18).line(148, 18).line(178, 64).closed(), colours.sleeve());
        Paint stone = shaded(0xF2F0F7, 0xB4B1C9);
        colours.paint(g, Brush.rounded(36, 126, 128, 62, 9), stone);
        g.setColor(new Color(0x85819F));
        g.draw(startAt(41, 163).line(159, 163));
        for (int joint = 0; joint < 5; joint++) {
            int top = joint % 2 == 0 ? 163 : 140;
            g.draw(startAt(60 + 20 * joint, top).line(60 + 20 * joint, top + 20));
        }
        colours.paint(g, Brush.rounded(27, 119, 146, 20, 8), stone);
    }

    private static void fire(Graphics2D g, HandColours colours) {
        Shape flame = startAt(100, 188)
                .bend(40, 186, 35, 128)
                .bend(34, 94, 58, 66)
                .bend(60, 86, 72, 94)
                .bend(66, 42, 112, 12)
                .bend(108, 48, 130, 74)
                .bend(140, 68, 142, 54)
                .bend(168, 88, 165, 128)
                .bend(160, 186, 100, 188)
                .closed();
        colours.paint(g, flame, shaded(0xFF9A3D, 0xF0433A));
        g.setPaint(shaded(0xFFF3B0, 0xFFC93C));
        g.fill(startAt(100, 177)
                .bend(68, 175, 67, 146)
                .bend(68, 132, 76, 124)
                .bend(80, 132, 86, 133)
                .bend(86, 108, 104, 92)
                .bend(108, 112, 122, 124)
                .bend(134, 136, 133, 150)
                .bend(130, 176, 100, 177)
                .closed());
    }

    private static void water(Graphics2D g, HandColours colours) {
        Shape drop = startAt(100, 12)
                .bend(114, 44, 140, 76)
                .bend(160, 102, 160, 128)
                .bend(156, 184, 100, 188)
                .bend(44, 184, 40, 128)
                .bend(40, 102, 60, 76)
                .bend(86, 44, 100, 12)
                .closed();
        colours.paint(g, drop, shaded(0x8FE3FF, 0x2B86EE));
        Brush.draw(g, Color.WHITE, 9, startAt(61, 130).bend(64, 160, 90, 167));
        g.fill(Brush.disc(65, 110, 5));
    }

    private static void air(Graphics2D g, HandColours colours) {
        List<Shape> gusts = List.of(
                startAt(34, 72)
                        .line(98, 72)
                        .bend(122, 70, 123, 48)
                        .bend(122, 27, 101, 26)
                        .bend(86, 27, 82, 42),
                startAt(18, 104)
                        .line(158, 104)
                        .bend(182, 102, 183, 81)
                        .bend(182, 62, 164, 61)
                        .bend(154, 61, 150, 70),
                startAt(44, 136)
                        .line(122, 136)
                        .bend(145, 138, 146, 158)
                        .bend(145, 178, 125, 179)
                        .bend(112, 178, 108, 166));
        for (Shape gust : gusts) {
            colours.paint(g, new Area(Sketch.pen(19).createStrokedShape(gust)), shaded(0xFFFFFF, 0x9FE6E4));
        }
    }

    private static void sponge(Graphics2D g, HandColours colours) {
        g.rotate(-0.2, 100, 104);
        colours.paint(g, Brush.rounded(22, 48, 156, 56, 16), shaded(0x5FDB95, 0x1FA463));
        Shape foam = startAt(22, 80)
                .line(178, 80)
                .bend(170, 102, 177, 124)
                .bend(186, 164, 152, 164)
                .line(48, 164)
                .bend(14, 164, 23, 124)
                .bend(30, 102, 22, 80)
                .closed();
        colours.paint(g, foam, shaded(0xFFF27A, 0xFFD230));
        g.setColor(new Color(0xD9A012));
        int[][] holes = {
            {52, 106, 9},
            {88, 100, 5},
            {124, 108, 10},
            {154, 100, 5},
            {48, 140, 6},
            {84, 134, 12},
            {120, 144, 5},
            {150, 136, 8}
        };
        for (int[] hole : holes) {
            g.fill(Brush.disc(hole[0], hole[1], hole[2]));
        }
        colours.paint(g, Brush.disc(152, 42, 16), new Color(0xDFF4FF));
        colours.paint(g, Brush.disc(120, 26, 9), new Color(0xDFF4FF));
    }

    private static Paint shaded(int lit, int shade) {
        return new GradientPaint(70, 40, new Color(lit), 130, 180, new Color(shade));
    }
}
