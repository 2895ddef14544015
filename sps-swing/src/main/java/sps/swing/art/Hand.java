package sps.swing.art;

import static sps.swing.art.Sketch.startAt;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.RoundRectangle2D;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The drawn hands. Each stands upright in a square of {@link #SIZE} units, thumb on the left. Its parts are filled and
 * outlined back to front, so a part left open melts into the one behind it.
 */
@SuppressWarnings("ImmutableEnumChecker") // The paths are private, and never changed.
enum Hand {
    ROCK(
            List.of(
                    wristFrom(startAt(56, 96).line(154, 96).line(154, 118), 52, 134),
                    curled(142, 72, 106),
                    curled(117, 60, 106),
                    curled(92, 55, 104),
                    curled(67, 61, 104),
                    thumbAcross(0)),
            startAt(118, 138).bend(104, 144, 102, 158)),
    PAPER(
            List.of(thumbOut(startAt(60, 102)
                    .finger(56, 40, 83, 94)
                    .finger(89, 20, 106, 92)
                    .finger(123, 27, 128, 98)
                    .finger(155, 56, 148, 112))),
            startAt(76, 130).bend(98, 134, 100, 158),
            startAt(98, 120).bend(114, 122, 130, 118)),
    SCISSORS(
            List.of(
                    wristFrom(
                            startAt(60, 106)
                                    .finger(50, 28, 85, 88)
                                    .finger(112, 20, 112, 96)
                                    .line(152, 110)
                                    .line(152, 122),
                            54,
                            136),
                    curled(141, 98, 116),
                    curled(117, 91, 116),
                    thumbAcross(4)),
            startAt(116, 144).bend(105, 149, 103, 160)),
    SPOCK(
            List.of(thumbOut(startAt(60, 108)
                    .finger(46, 44, 81, 98)
                    .finger(66, 24, 104, 92)
                    .finger(138, 26, 127, 98)
                    .finger(158, 52, 148, 112))),
            startAt(76, 130).bend(98, 134, 100, 158)),
    LIZARD(
            List.of(
                    startAt(84, 56)
                            .finger(46, 44, 92, 36)
                            .bend(130, 38, 140, 70)
                            .closed(),
                    startAt(78, 180)
                            .bend(82, 150, 74, 134)
                            .line(66, 128)
                            .finger(38, 98, 76, 106)
                            .bend(100, 112, 100, 92)
                            .bend(98, 76, 78, 76)
                            .finger(34, 66, 84, 48)
                            .bend(140, 42, 148, 88)
                            .bend(150, 112, 138, 136)
                            .bend(128, 158, 128, 180)
                            .closed()),
            new Ellipse2D.Double(112, 70, 4, 4)),
    /** The lizard with its mouth in line with the arm. */
    LUNGING_LIZARD(
            List.of(
                    startAt(44, 96).finger(72, 30, 70, 96).closed(),
                    startAt(78, 180)
                            .bend(76, 152, 54, 130)
                            .bend(28, 100, 56, 70)
                            .finger(96, 26, 84, 78)
                            .bend(70, 98, 88, 108)
                            .bend(108, 114, 112, 92)
                            .finger(128, 46, 139, 100)
                            .bend(144, 140, 128, 164)
                            .line(128, 180)
                            .closed()),
            new Ellipse2D.Double(58, 98, 4, 4));

    static final double SIZE = 200;

    static final double OUTLINE = 5;
    private static final Shape CUFF = new RoundRectangle2D.Double(66, 174, 74, 20, 12, 12);

    private final List<Shape> parts;
    private final List<Shape> creases;

    Hand(List<Shape> parts, Shape... creases) {
        this.parts = parts;
        this.creases = List.of(creases);
    }

    /** Returns the hand that shows a shape, if one does. */
    static Optional<Hand> of(String shapeId) {
        return Stream.of(ROCK, PAPER, SCISSORS, SPOCK, LIZARD)
                .filter(hand -> hand.name().equalsIgnoreCase(shapeId))
                .findFirst();
    }

    /** The pose of this hand at the end of an outstretched arm. */
    Hand outstretched() {
        return this == LIZARD ? LUNGING_LIZARD : this;
    }

    /** Paints the hand, with a sleeve that runs on for so many units past the cuff. */
    void paint(Graphics2D g, HandColours colours, double sleeve) {
        g.setStroke(Sketch.pen(OUTLINE));
        for (Shape part : parts) {
            colours.paint(g, part, colours.skin());
        }
        if (sleeve > 0) {
            Shape arm = startAt(66, 190)
                    .line(140, 190)
                    .line(148, 190 + sleeve)
                    .line(58, 190 + sleeve)
                    .closed();
            colours.paint(g, arm, colours.sleeve());
        }
        colours.paint(g, CUFF, sleeve > 0 ? Color.WHITE : colours.sleeve());
        g.setColor(colours.crease());
        creases.forEach(g::draw);
    }

    private static Shape curled(double x, double knuckle, double tip) {
        return new RoundRectangle2D.Double(x - 12.5, knuckle - 12.5, 25, tip - knuckle + 25, 25, 25);
    }

    private static Shape wristFrom(Sketch fingers, double x, double y) {
        return downToWrist(fingers).bend(60, 156, x, y).closed();
    }

    private static Shape thumbOut(Sketch fingers) {
        return downToWrist(fingers)
                .bend(58, 160, 46, 144)
                .finger(29, 106, 56, 119)
                .bend(64, 124, 62, 112)
                .closed();
    }

    private static Sketch downToWrist(Sketch fingers) {
        return fingers.bend(150, 152, 130, 168).line(130, 180).line(76, 180).line(76, 168);
    }

    private static Shape thumbAcross(double drop) {
        return startAt(76, 168)
                .bend(50, 156, 44, 126 + drop)
                .bend(41, 100 + drop, 64, 99 + drop)
                .finger(100, 114 + drop, 74, 126 + drop);
    }
}
