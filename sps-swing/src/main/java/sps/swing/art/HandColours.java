package sps.swing.art;

import java.awt.Color;
import java.awt.GradientPaint;
import java.awt.Graphics2D;
import java.awt.Paint;
import java.awt.Shape;

/** The colours of one side's hand, the same in both themes. */
public record HandColours(Paint skin, Color line, Color crease, Color sleeve) {
    public static final HandColours PLAYER = of(0xFFDB6E, 0xFFB938, 0x40230F, 0xD98A1A, 0xFF6B6B);
    public static final HandColours COMPUTER = of(0xF0F6FD, 0xA9C1DE, 0x151B38, 0x7590B8, 0x22C3B6);

    public static final HandColours FRIEND = of(0xE9AE7E, 0xC67F4B, 0x33190A, 0x9A5A2C, 0x22C3B6);

    /** Returns the colours across from the player: a second person's, or the computer's. */
    public static HandColours opponent(boolean isPerson) {
        return isPerson ? FRIEND : COMPUTER;
    }

    private static HandColours of(int lit, int shaded, int line, int crease, int sleeve) {
        Paint skin = new GradientPaint(60, 40, new Color(lit), 150, 180, new Color(shaded));
        return new HandColours(skin, new Color(line), new Color(crease), new Color(sleeve));
    }

    /** Fills one part of a drawing, and outlines it with the current stroke. */
    void paint(Graphics2D g, Shape part, Paint fill) {
        g.setPaint(fill);
        g.fill(part);
        g.setPaint(line);
        g.draw(part);
    }
}
