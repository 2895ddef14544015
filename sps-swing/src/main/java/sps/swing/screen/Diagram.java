package sps.swing.screen;

import static com.formdev.flatlaf.util.UIScale.scale;

import java.awt.BasicStroke;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.ToDoubleFunction;
import javax.swing.JPanel;
import org.jspecify.annotations.Nullable;
import sps.core.game.Game;
import sps.core.rules.Outcome;
import sps.core.rules.Shape;
import sps.core.rules.TableSketch;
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
    }

    private Drawn table;
    private @Nullable Shape chosen;
    private Set<Shape> litPair = Set.of();

    /** Draws a game's table. */
    public Diagram(Game game) {
        this.table = new Drawn(game);
        setOpaque(false);
        Controls.named(this, "Drawing of who beats whom");
    }

    /** Draws a game's table, picking out one shape's arrows if one is given. */
    void draw(Game shown, @Nullable Shape pickedOut) {
        table = new Drawn(shown);
        chosen = pickedOut;
        repaint();
    }

    /** Draws a sketch with one pair lit. A crowded one keeps its middle shape while that is in the pair. */
    public void draw(TableSketch sketch, TableSketch.Pair pair) {
        table = new Drawn(sketch.shapes(), sketch::outcome, sketch::verb);
        litPair = Set.of(pair.one(), pair.other());
        if (!isCrowded() || chosen == null || !litPair.contains(chosen)) {
            chosen = isCrowded() ? pair.one() : null;
        }
        repaint();
    }

    /** Returns the two shapes whose arrow or dots pass by a point. */
    public Optional<List<Shape>> pairAt(Point2D point) {
        ToDoubleFunction<List<Shape>> distance = pair ->
                new Line2D.Double(isCrowded() ? hub() : placeOf(pair.get(0)), placeOf(pair.get(1))).ptSegDist(point);
        boolean onAShape = isCrowded()
                ? hub().distance(point) < ring() * 0.4
                : placeOf(nearest(point)).distance(point) < token();
        return shapes().stream()
                .filter(one -> !onAShape && (!isCrowded() || one.equals(chosen)))
                .flatMap(one ->
                        shapes().stream().filter(other -> !other.equals(one)).map(other -> List.of(one, other)))
                .min(Comparator.comparingDouble(distance))
                .filter(pair -> distance.applyAsDouble(pair) <= scale(REACH));
    }

    private boolean isLit(Shape one, Shape other) {
        return litPair.containsAll(List.of(one, other));
    }

    static boolean hasTies(Game game) {
        int size = game.choices().size();
        int wins = game.choices().stream()
                .mapToInt(shape -> game.rules().counters(shape).size())
                .sum();
        return wins < size * (size - 1) / 2;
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
        Brush.with(graphics, g -> {
            if (isCrowded()) {
                paintSpokes(g, chosen == null ? shapes().get(0) : chosen);
            } else {
                shapes().forEach(shape -> paintTies(g, shape));
                shapes().forEach(loser -> shapes().stream()
                        .filter(winner -> table.outcome().apply(winner, loser) == Outcome.WIN)
                        .forEach(winner -> paintRule(g, winner, loser)));
            }
            shapes().forEach(shape -> paintToken(g, shape));
        });
    }

    private void paintTies(Graphics2D g, Shape own) {
        for (Shape other : shapes()) {
            if (own.index() < other.index() && table.outcome().apply(own, other) == Outcome.DRAW) {
                boolean faded = chosen != null && !own.equals(chosen) && !other.equals(chosen);
                g.setColor(
                        faded
                                ? Ink.STAGE_MUTED.faded(0.35)
                                : Ink.onStage(Outcome.DRAW).color());
                double gap = token() + scale(8);
                paintDots(
                        g,
                        new Line2D.Double(placeOf(own), placeOf(other)),
                        gap,
                        gap,
                        scale(isLit(own, other) ? 5f : 3f));
            }
        }
    }

    private static void paintDots(Graphics2D g, Line2D line, double skip, double stop, float weight) {
        double length = line.getP1().distance(line.getP2());
        for (double along = skip; along <= length - stop; along += weight * 3) {
            double x = line.getX1() + (line.getX2() - line.getX1()) * along / length;
            double y = line.getY1() + (line.getY2() - line.getY1()) * along / length;
            g.fill(Brush.disc(x, y, weight / 2));
        }
    }

    private void paintRule(Graphics2D g, Shape winner, Shape loser) {
        Ink ink = winner.equals(chosen) ? Ink.STAGE_WIN : loser.equals(chosen) ? Ink.STAGE_LOSS : Ink.STAGE_MUTED;
        g.setColor(
                chosen != null && ink == Ink.STAGE_MUTED
                        ? ink.faded(0.35)
                        : (isLit(winner, loser) ? Ink.SKY : ink).color());
        double gap = token() + scale(6);
        Line2D line = new Line2D.Double(placeOf(winner), placeOf(loser));
        float weight = (float) Math.min(scale(2.5f), ring() / 55) * (isLit(winner, loser) ? 1.7f : 1);
        paintArrow(g, line, gap, gap, weight, loser.equals(chosen));
        if (shapes().size() == 3) {
            Point2D middle = new Point2D.Double(
                    line.getBounds2D().getCenterX(), line.getBounds2D().getCenterY());
            String verb = table.verb().apply(winner, loser);
            boolean level = Math.abs(line.getY1() - line.getY2()) < 1;
            double room = level ? ring() * 0.75 : getWidth() / 2.0 - ring() * 0.45 - scale(20);
            double half = Math.min(room, WrappedText.widthOf(verb, TextStyle.BODY.font())) / 2;
            double x = middle.getX() + (level ? 0 : Math.signum(middle.getX() - hub().getX()) * (half + scale(14)));
            g.setColor(Ink.STAGE_MUTED.color());
            Brush.centred(g, verb, TextStyle.BODY.font(), x, middle.getY() + scale(level ? 17 : -6), room);
        }
    }

    private void paintSpokes(Graphics2D g, Shape centre) {
        double size = ring() * 0.5;
        for (Shape other : shapes()) {
            Outcome outcome = table.outcome().apply(centre, other);
            g.setColor(Ink.onStage(outcome).color());
            float weight = scale(isLit(centre, other) ? 2.6f : 1.1f);
            double inner = size * 0.85;
            double outer = token() + scale(4);
            if (outcome == Outcome.WIN) {
                paintArrow(g, new Line2D.Double(hub(), placeOf(other)), inner, outer, weight, false);
            } else if (outcome == Outcome.LOSS) {
                paintArrow(g, new Line2D.Double(placeOf(other), hub()), outer, inner, weight, true);
            } else if (!other.equals(centre)) {
                paintDots(g, new Line2D.Double(hub(), placeOf(other)), inner, outer, weight * 1.8f);
            }
        }
        ShapeArt.paint(g, centre, HandColours.PLAYER, hub().getX(), hub().getY() - size * 0.1, size);
        g.setColor(Ink.ON_STAGE.color());
        Brush.centred(g, centre.name(), TextStyle.STRONG.font(), hub().getX(), hub().getY() + size * 0.52, size * 1.1);
    }

    private static void paintArrow(Graphics2D on, Line2D line, double skip, double stop, float weight, boolean dashed) {
        Brush.with(on, g -> {
            double tip = line.getP1().distance(line.getP2()) - stop;
            double head = weight * 4;
            g.translate(line.getX1(), line.getY1());
            g.rotate(Math.atan2(line.getY2() - line.getY1(), line.getX2() - line.getX1()));
            float[] dashes = {weight * 2, dashed ? weight * 2.5f : 0};
            g.setStroke(new BasicStroke(weight, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND, 1, dashes, 0));
            g.draw(new Line2D.Double(skip, 0, tip - head, 0));
            g.fill(Sketch.startAt(tip, 0)
                    .line(tip - head * 1.2, -head * 0.6)
                    .line(tip - head * 1.2, head * 0.6)
                    .closed());
        });
    }

    private void paintToken(Graphics2D g, Shape shape) {
        double x = placeOf(shape).getX();
        double y = placeOf(shape).getY();
        if (token() < scale(10)) {
            g.setColor(ShapeArt.tint(shape));
            g.fill(Brush.disc(x, y, token()));
        } else if (ShapeArt.isDrawn(shape)) {
            g.setColor(Ink.ON_STAGE.faded(0.14));
            g.fill(Brush.disc(x, y, token()));
            ShapeArt.paint(g, shape, HandColours.PLAYER, x, y - token() * 0.04, token() * 1.7);
        } else {
            ShapeArt.paint(g, shape, HandColours.PLAYER, x, y, token() * 2.2);
        }
        if (shape.equals(chosen)) {
            g.setColor(Ink.GOLD.color());
            g.setStroke(Sketch.pen(scale(2.5f)));
            g.draw(Brush.disc(x, y, token() + scale(1)));
        }
        if (!isCrowded()) {
            double away = (token() + nameRoom() * 0.6) * (y < hub().getY() - 1 ? -1 : 1);
            double across = hasSideNames() ? x + (x - hub().getX()) / ring() * scale(20) : x;
            double room = Math.min(2 * Math.min(across, getWidth() - across), Math.max(scale(64), token() * 3.2));
            g.setColor(Ink.ON_STAGE.color());
            Brush.centred(g, shape.name(), TextStyle.STRONG.font(), across, y + away, room);
        }
    }
}
