package sps.swing.art;

import java.awt.Color;
import java.awt.GradientPaint;
import java.awt.Graphics2D;
import java.awt.Paint;
import java.awt.Shape;
import java.util.List;

/** The colours of one side's hand, the same in both themes. */
public record HandColours(Paint skin, Color line, Color crease, Color sleeve) {
    public static final HandColours PLAYER = of(0xFFDB6E, 0xFFB938, 0x40230F, 0xD98A1A, 0xFF6B6B);
    public static final HandColours COMPUTER = of(0xF0F6FD, 0xA9C1DE, 0x151B38, 0x7590B8, 0x22C3B6);

    public static final HandColours FRIEND = of(0xE9AE7E, 0xC67F4B, 0x33190A, 0x9A5A2C, 0x22C3B6);

    private static final List<Integer> SLEEVES =
            List.of(0xFF6B6B, 0x22C3B6, 0x4DA3FF, 0xF2C230, 0xE879D9, 0x7CCB3F, 0xFF9433, 0xB7A6FF);

    /** Returns the colours that a party's guest keeps throughout. No two of 64 are alike. */
    public static HandColours ofGuest(int number) {
        int lap = number / SLEEVES.size();
        HandColours hand = (number + lap) % 2 == 0 ? PLAYER : FRIEND;
        Color sleeve = new Color(SLEEVES.get(number % SLEEVES.size()));
        Color paler = new Color(0x808080 + (sleeve.getRGB() >> 1 & 0x7F7F7F));
        return hand.wearing(
                List.of(sleeve, sleeve.darker(), paler, sleeve.darker().darker())
                        .get(lap / 2 % 4));
    }

    /** Returns the colour by which one of a party's guests is known. */
    public static Color sleeveOf(List<String> guests, String name) {
        return ofGuest(guests.indexOf(name)).sleeve();
    }

    /** Returns this hand in another sleeve. */
    public HandColours wearing(Color other) {
        return new HandColours(skin, line, crease, other);
    }

    private static HandColours of(int lit, int shaded, int line, int crease, int sleeve) {
        Paint skin = new GradientPaint(60, 40, new Color(lit), 150, 180, new Color(shaded));
        return new HandColours(skin, new Color(line), new Color(crease), new Color(sleeve));
    }

    /** Fills one part of a drawing, and outlines it with the current stroke. */
    void paint(Graphics2D g, Shape part, Paint fill) {
        Brush.fill(g, fill, part);
        g.setPaint(line);
        g.draw(part);
    }
}
