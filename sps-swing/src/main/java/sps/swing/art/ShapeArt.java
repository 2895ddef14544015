package sps.swing.art;

import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.util.List;
import sps.core.rules.Shape;
import sps.swing.theme.TextStyle;

/** Any shape as a picture: its hand or its prop if there is one, and otherwise a badge with its initials. */
public final class ShapeArt {
    /** Steps of the golden angle keep neighbours' hues far apart, however many there are. */
    private static final float HUE_STEP = 0.381966f;

    private static final int LABEL_ROOM = 116;
    private static final int SMALLEST_NAME = 18;

    public static final Color BADGE_INK = new Color(0x1C1B33);

    private ShapeArt() {}

    /** Says whether a shape has a drawing of its own, rather than a badge. */
    public static boolean isDrawn(Shape shape) {
        return Hand.of(shape.id()).isPresent() || Prop.of(shape.id()).isPresent();
    }

    /** Paints the shape in a square whose middle is given. */
    public static void paint(Graphics2D graphics, Shape shape, HandColours colours, double x, double y, double size) {
        if (!isDrawn(shape)) {
            paintBadge(graphics, shape, false, x, y, size);
            return;
        }
        Brush.with(graphics, g -> {
            g.translate(x - size / 2, y - size / 2);
            g.scale(size / Hand.SIZE, size / Hand.SIZE);
            Hand.of(shape.id()).ifPresent(hand -> hand.paint(g, colours, 0));
            Prop.of(shape.id()).ifPresent(prop -> prop.paint(g, colours));
        });
    }

    /** A large badge has the whole name, if that can be read there. */
    static void paintBadge(Graphics2D graphics, Shape shape, boolean isLarge, double x, double y, double size) {
        Brush.with(graphics, g -> {
            g.translate(x, y);
            g.scale(size / Hand.SIZE, size / Hand.SIZE);
            Brush.fill(g, tint(shape), Brush.disc(0, 0, 86));
            Brush.draw(g, Color.WHITE, 4, Brush.disc(0, 0, 75));
            Brush.draw(g, BADGE_INK, 5, Brush.disc(0, 0, 86));
            String[] words = shape.name().split(" ", 3);
            Font font = fitting(words);
            boolean isWhole = isLarge && font.getSize2D() >= SMALLEST_NAME && font.canDisplayUpTo(shape.name()) < 0;
            paintLabel(g, isWhole ? words : new String[] {BadgeLabel.of(shape, font)});
        });
    }

    private static Font fitting(String[] words) {
        Font largest = TextStyle.STRONG.font().deriveFont(72f / words.length);
        int widest = new WrappedText(largest, List.of(words)).width();
        return largest.deriveFont(largest.getSize2D() * Math.min(1, (float) LABEL_ROOM / widest));
    }

    /** Writes a word to a line, all at the size at which the longest fits. */
    private static void paintLabel(Graphics2D g, String[] words) {
        Font font = fitting(words);
        for (int i = 0; i < words.length; i++) {
            Brush.centred(g, words[i], font, 0, (i - (words.length - 1) / 2.0) * font.getSize2D() * 1.1, LABEL_ROOM);
        }
    }

    /** Returns the colour of a shape's badge. */
    public static Color tint(Shape shape) {
        return Color.getHSBColor(0.68f + shape.index() * HUE_STEP, 0.38f, 1);
    }
}
