package sps.swing.art;

import java.awt.BasicStroke;
import java.awt.geom.Arc2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;

/** One line of a drawing, made without lifting the pen. */
public final class Sketch extends Path2D.Double {
    private static final double FINGERTIP = 12;

    private Sketch() {}

    /** Puts the pen down. */
    public static Sketch startAt(double x, double y) {
        Sketch sketch = new Sketch();
        sketch.moveTo(x, y);
        return sketch;
    }

    /** Returns a stroke with round ends. */
    public static BasicStroke pen(double width) {
        return new BasicStroke((float) width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND);
    }

    /** Draws straight to a point. */
    public Sketch line(double x, double y) {
        lineTo(x, y);
        return this;
    }

    Sketch bend(double viaX, double viaY, double x, double y) {
        quadTo(viaX, viaY, x, y);
        return this;
    }

    /** Goes out along a finger, clockwise round its tip, and back to a point on its other side. */
    Sketch finger(double tipX, double tipY, double x, double y) {
        Point2D start = getCurrentPoint();
        double heading = Math.toDegrees(Math.atan2((start.getY() + y) / 2 - tipY, tipX - (start.getX() + x) / 2));
        Arc2D tip = new Arc2D.Double();
        tip.setArcByCenter(tipX, tipY, FINGERTIP, heading + 90, -180, Arc2D.OPEN);
        append(tip, true);
        return line(x, y);
    }

    /** Returns the outline, joined to its start. */
    public Sketch closed() {
        closePath();
        return this;
    }
}
