package sps.swing.screen;

import static com.formdev.flatlaf.util.UIScale.scale;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import javax.swing.JPanel;
import org.jspecify.annotations.Nullable;
import sps.core.game.Game;
import sps.core.rules.Outcome;
import sps.core.rules.Shape;
import sps.core.rules.TableSketch;
import sps.core.rules.TableSketch.Pair;
import sps.swing.art.Brush;
import sps.swing.art.HandColours;
import sps.swing.art.ShapeArt;
import sps.swing.art.Sketch;
import sps.swing.art.WrappedText;
import sps.swing.theme.Ink;
import sps.swing.theme.TextStyle;
import sps.swing.widget.Controls;

/** Who beats whom: the shapes in a ring, with arrows from winner to loser and dots for ties. Painted for the stage. */
public final class Diagram extends JPanel {
    /** Past this many shapes, only one shape's arrows can be followed by eye, and no names fit. */
    private static final int MOST_IN_FULL = 11;

    /** How far from an arrow a click may be. */
    private static final int REACH = 14;

    /** All that is drawn of a table, which need not yet be one that can be played. */
    private record Drawn(
            List<Shape> shapes, BiFunction<Shape, Shape, Outcome> outcome, BiFunction<Shape, Shape, String> verb) {
        Drawn(Game game) {
            this(game.choices(), game.rules()::outcome, game.rules()::verb);
        }

        Stream<Pair> pairs() {
            return shapes.stream()
                    .flatMap(one -> shapes.stream().map(other -> new Pair(one, other)))
                    .filter(pair -> pair.one().index() < pair.other().index());
        }
    }

    private Drawn table = new Drawn(Game.classic());
    private @Nullable Shape chosen;
    private Set<Shape> litPair = Set.of();

    /** Starts with the classic table. */
    public Diagram() {
        setOpaque(false);
        Controls.named(this, "Drawing of who beats whom");
    }

    /** Draws a game's table, picking out one shape's arrows if one is given. */
    void draw(Game shown, @Nullable Shape pickedOut) {
        table = new Drawn(shown);
        chosen = pickedOut == null && isCrowded() ? shapes().get(0) : pickedOut;
        repaint();
    }

    /** Draws a sketch with one pair lit. A crowded one keeps its middle shape while that is in the pair. */
    public void draw(TableSketch sketch, Pair pair) {
        table = new Drawn(sketch.shapes(), sketch::outcome, sketch::verb);
        litPair = Set.of(pair.one(), pair.other());
        if (!isCrowded() || chosen == null || !litPair.contains(chosen)) {
            chosen = isCrowded() ? pair.one() : null;
        }
        repaint();
    }

    /** Returns the two shapes whose arrow or dots pass by a point. */
    public Optional<Pair> pairAt(Point2D point) {
        ToDoubleFunction<Pair> distance = pair -> line(pair.one(), pair.other()).ptSegDist(point);
        boolean onAShape = isCrowded()
                ? hub().distance(point) < ring() * 0.4
                : placeOf(nearest(point)).distance(point) < token();
        return drawnPairs()
                .min(Comparator.comparingDouble(distance))
                .filter(pair -> !onAShape && distance.applyAsDouble(pair) <= scale(REACH));
    }

    private Stream<Pair> drawnPairs() {
        return table.pairs().filter(pair -> !isCrowded() || isInTheMiddle(pair.one()) || isInTheMiddle(pair.other()));
    }

    /** A crowded table has one shape in the middle, and only its arrows. */
    private boolean isInTheMiddle(Shape shape) {
        return isCrowded() && shape.equals(chosen);
    }

    private Line2D line(Shape from, Shape to) {
        return new Line2D.Double(isInTheMiddle(from) ? hub() : placeOf(from), isInTheMiddle(to) ? hub() : placeOf(to));
    }

    boolean hasTies() {
        return table.pairs().anyMatch(pair -> table.outcome().apply(pair.one(), pair.other()) == Outcome.DRAW);
    }

    Shape nearest(Point2D point) {
        return shapes().stream()
                .min(Comparator.comparingDouble(shape -> placeOf(shape).distance(point)))
                .orElseThrow();
    }

    private List<Shape> shapes() {
        return table.shapes();
    }

    private boolean isCrowded() {
        return shapes().size() > MOST_IN_FULL;
    }

    /** In a fuller ring an arrow passes close by the names at the sides, so they move outward. */
    private boolean hasSideNames() {
        return shapes().size() > 5 && !isCrowded();
    }

    private double nameRoom() {
        return isCrowded() ? 0 : scale(22);
    }

    /** How far down the lowest shape is, in radii: a triangle is less tall than its circle. */
    private double depth() {
        return shapes().size() % 2 == 0 ? 1 : Math.cos(Math.PI / shapes().size());
    }

    private double tokenShare() {
        return Math.min(0.44, Math.sin(Math.PI / shapes().size()) * (isCrowded() ? 0.9 : 0.5));
    }

    private double ring() {
        double wide = shapes().size() == 3 ? Math.sin(Math.PI / 3) : 1;
        double tall = (getHeight() - 2 * nameRoom() - scale(8)) / (1 + depth() + 2 * tokenShare());
        return Math.max(
                1, Math.min(tall, (getWidth() - scale(hasSideNames() ? 56 : 8)) / (2 * wide + 2 * tokenShare())));
    }

    private double token() {
        return ring() * tokenShare();
    }

    private Point2D hub() {
        return new Point2D.Double(getWidth() / 2.0, (getHeight() + ring() * (1 - depth())) / 2);
    }

    private Point2D placeOf(Shape shape) {
        double angle = 2 * Math.PI * shapes().indexOf(shape) / shapes().size();
        return new Point2D.Double(hub().getX() + ring() * Math.sin(angle), hub().getY() - ring() * Math.cos(angle));
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        drawnPairs().forEach(pair -> Brush.with(graphics, g -> paintPair(g, pair)));
        Brush.with(graphics, g -> shapes().forEach(shape -> paintToken(g, shape)));
    }

    private void paintPair(Graphics2D g, Pair pair) {
        Outcome outcome = table.outcome().apply(pair.one(), pair.other());
        Shape winner = outcome == Outcome.LOSS ? pair.other() : pair.one();
        Shape loser = outcome == Outcome.LOSS ? pair.one() : pair.other();
        boolean isTie = outcome == Outcome.DRAW;
        boolean isLit = litPair.containsAll(List.of(winner, loser));
        Line2D line = line(winner, loser);
        if (shapes().size() == 3 && !isTie) {
            paintVerb(g, table.verb().apply(winner, loser), line);
        }
        g.setColor(colourOf(winner, loser, isTie, isLit));
        g.translate(line.getX1(), line.getY1());
        g.rotate(Math.atan2(line.getY2() - line.getY1(), line.getX2() - line.getX1()));
        double start = gapAt(winner);
        double tip = line.getP1().distance(line.getP2()) - gapAt(loser);
        float weight = isCrowded()
                ? scale(isLit ? 2.6f : 1.1f)
                : (float) Math.min(scale(2.5f), ring() / 55) * (isLit ? 1.7f : 1);
        if (isTie) {
            float dot = weight * (isCrowded() ? 1.8f : 1.2f);
            g.setStroke(dashes(dot, 0, dot * 3));
            g.draw(new Line2D.Double(start, 0, tip, 0));
        } else {
            double head = weight * 4;
            g.setStroke(dashes(weight, weight * 2, loser.equals(chosen) ? weight * 2.5f : 0));
            g.draw(new Line2D.Double(start, 0, tip - head, 0));
            double barb = tip - head * 1.2;
            g.fill(Sketch.startAt(tip, 0).line(barb, -head * 0.6).line(barb, head * 0.6));
        }
    }

    private Color colourOf(Shape winner, Shape loser, boolean isTie, boolean isLit) {
        if (chosen == null) {
            return (isTie ? Ink.GOLD : isLit ? Ink.SKY : Ink.STAGE_MUTED).color();
        }
        Ink result = isTie ? Ink.GOLD : winner.equals(chosen) ? Ink.STAGE_WIN : Ink.STAGE_LOSS;
        return winner.equals(chosen) || loser.equals(chosen) ? result.color() : Ink.STAGE_MUTED.faded(0.35);
    }

    /** How far from a shape's middle its arrows end. */
    private double gapAt(Shape shape) {
        return isInTheMiddle(shape) ? ring() * 0.425 : token() + scale(isCrowded() ? 4 : 6);
    }

    private static BasicStroke dashes(float weight, float... pattern) {
        return new BasicStroke(weight, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND, 1, pattern, 0);
    }

    private void paintVerb(Graphics2D g, String verb, Line2D arrow) {
        Rectangle2D box = arrow.getBounds2D();
        boolean level = box.getHeight() < 1;
        double room = level ? ring() * 0.75 : getWidth() / 2.0 - ring() * 0.45 - scale(20);
        double half = Math.min(room, WrappedText.widthOf(verb, TextStyle.BODY.font())) / 2;
        double x = box.getCenterX() + (level ? 0 : Math.signum(box.getCenterX() - hub().getX()) * (half + scale(14)));
        g.setColor(Ink.STAGE_MUTED.color());
        Brush.centred(g, verb, TextStyle.BODY.font(), x, box.getCenterY() + scale(level ? 17 : -6), room);
    }

    private void paintToken(Graphics2D g, Shape shape) {
        double x = placeOf(shape).getX();
        double y = placeOf(shape).getY();
        if (token() < scale(10)) {
            Brush.fill(g, ShapeArt.tint(shape), Brush.disc(x, y, token()));
        } else if (ShapeArt.isDrawn(shape)) {
            Brush.fill(g, Ink.ON_STAGE.faded(0.14), Brush.disc(x, y, token()));
            ShapeArt.paint(g, shape, HandColours.PLAYER, x, y - token() * 0.04, token() * 1.7);
        } else {
            ShapeArt.paint(g, shape, HandColours.PLAYER, x, y, token() * 2.2);
        }
        if (shape.equals(chosen)) {
            Brush.draw(g, Ink.GOLD.color(), scale(2.5f), Brush.disc(x, y, token() + scale(1)));
        }
        g.setColor(Ink.ON_STAGE.color());
        if (isInTheMiddle(shape)) {
            double size = ring() * 0.5;
            ShapeArt.paint(g, shape, HandColours.PLAYER, hub().getX(), hub().getY() - size * 0.1, size);
            Brush.centred(
                    g, shape.name(), TextStyle.STRONG.font(), hub().getX(), hub().getY() + size * 0.52, size * 1.1);
        } else if (!isCrowded()) {
            double away = (token() + nameRoom() * 0.6) * (y < hub().getY() - 1 ? -1 : 1);
            double across = hasSideNames() ? x + (x - hub().getX()) / ring() * scale(20) : x;
            double room = Math.min(2 * Math.min(across, getWidth() - across), Math.max(scale(64), token() * 3.2));
            Brush.centred(g, shape.name(), TextStyle.STRONG.font(), across, y + away, room);
        }
    }
}
