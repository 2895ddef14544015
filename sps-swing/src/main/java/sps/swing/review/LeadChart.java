package sps.swing.review;

import static com.formdev.flatlaf.util.UIScale.scale;

import java.awt.GradientPaint;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.Collections;
import java.util.Map;
import java.util.NavigableMap;
import javax.swing.JComponent;
import sps.core.review.Review;
import sps.swing.art.Brush;
import sps.swing.theme.Ink;
import sps.swing.theme.TextStyle;

/** The lead round by round: a line that is green while the player is ahead, and pink while behind. */
final class LeadChart extends JComponent {
    private static final int MOST_DOTS = 40;
    private static final int LEFT = 8;
    private static final int RIGHT = 52;
    private static final int TOP = 10;
    private static final int BOTTOM = 26;

    private final NavigableMap<Long, Long> lead;
    private final long highest;
    private final long lowest;

    private LeadChart(NavigableMap<Long, Long> lead) {
        this.lead = lead;
        this.highest = Math.max(1, Collections.max(lead.values()));
        this.lowest = Math.min(-1, Collections.min(lead.values()));
    }

    static Chart of(Review review) {
        return new Chart("The lead, round by round", review.describeLead(), new LeadChart(review.lead()));
    }

    private double x(long round) {
        return scale(LEFT) + (getWidth() - scale(LEFT + RIGHT)) * (double) round / Math.max(1, lead.lastKey());
    }

    private double y(long ahead) {
        return scale(TOP) + (getHeight() - scale(TOP + BOTTOM)) * (double) (highest - ahead) / (highest - lowest);
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        Path2D line = new Path2D.Double();
        line.moveTo(x(0), y(0));
        lead.forEach((round, ahead) -> line.lineTo(x(round), y(ahead)));
        Brush.with(graphics, g -> paintSide(g, line, highest));
        Brush.with(graphics, g -> paintSide(g, line, lowest));
        Brush.with(graphics, this::paintMarks);
    }

    private void paintSide(Graphics2D g, Path2D line, long furthest) {
        Ink ink = inkOf(furthest);
        Path2D area = new Path2D.Double(line);
        area.lineTo(x(lead.lastKey()), y(0));
        g.clip(new Rectangle2D.Double(0, furthest > 0 ? y(0) - getHeight() : y(0), getWidth(), getHeight()));
        g.setPaint(new GradientPaint(0, (float) y(furthest), ink.faded(0.5), 0, (float) y(0), ink.faded(0.08)));
        g.fill(area);
        Brush.draw(g, ink.color(), scale(2.5f), line);
    }

    private void paintMarks(Graphics2D g) {
        long rounds = lead.lastKey();
        long last = lead.lastEntry().getValue();
        Brush.draw(g, Ink.ON_STAGE.faded(0.35), scale(1f), new Line2D.Double(x(0), y(0), x(rounds), y(0)));
        (rounds <= MOST_DOTS ? lead : Map.of(rounds, last)).forEach((round, ahead) -> {
            g.setColor(inkOf(ahead).color());
            g.fill(Brush.disc(x(round), y(ahead), scale(4f)));
        });
        double beside = getWidth() - scale(RIGHT - 8) / 2.0;
        String figure = last > 0 ? "+" + last : last < 0 ? "−" + -last : "0";
        Brush.centred(g, figure, TextStyle.HEADING.font(), beside, y(last), scale(RIGHT - 10));
        g.setColor(Ink.STAGE_MUTED.color());
        String span = "Rounds won less rounds lost";
        Brush.centred(g, span, TextStyle.SMALL.font(), getWidth() / 2.0, getHeight() - scale(8), getWidth());
    }

    private static Ink inkOf(long ahead) {
        return ahead > 0 ? Ink.STAGE_WIN : ahead < 0 ? Ink.STAGE_LOSS : Ink.ON_STAGE;
    }
}
