package sps.swing.art;

import static com.formdev.flatlaf.util.UIScale.scale;

import java.awt.Font;
import java.awt.font.FontRenderContext;
import java.awt.font.LineBreakMeasurer;
import java.awt.font.TextAttribute;
import java.text.AttributedString;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Text broken into lines of a font. */
public record WrappedText(Font font, List<String> lines) {
    private static final FontRenderContext SMOOTH = new FontRenderContext(null, true, true);
    private static final float SMALLEST = 8;
    private static final double SPACING = 1.3;

    /** Breaks between words where it can, and between letters where it must. */
    public static WrappedText wrap(String text, Font font, int width) {
        List<String> lines = new ArrayList<>();
        for (String paragraph : text.split("\n", -1)) {
            wrapInto(lines, paragraph, font, width);
        }
        return new WrappedText(font, lines);
    }

    private static void wrapInto(List<String> lines, String paragraph, Font font, int width) {
        if (width <= 0 || widthOf(paragraph, font) <= width) {
            lines.add(paragraph);
            return;
        }
        AttributedString text = new AttributedString(paragraph, Map.of(TextAttribute.FONT, font));
        LineBreakMeasurer breaks = new LineBreakMeasurer(text.getIterator(), SMOOTH);
        for (int start = 0; start < paragraph.length(); start = breaks.getPosition()) {
            breaks.setPosition(breaks.nextOffset(width));
            lines.add(paragraph.substring(start, breaks.getPosition()).stripTrailing());
        }
    }

    /** Wraps in the largest size, up to the font's own, that fits the box. */
    public static WrappedText fit(String text, Font font, int width, int height) {
        WrappedText wrapped = wrap(text, font, width);
        for (float size = font.getSize2D() - 1; wrapped.height() > height && size >= scale(SMALLEST); size--) {
            wrapped = wrap(text, font.deriveFont(size), width);
        }
        return wrapped;
    }

    /** Breaks the same text into as many lines of more even length, so that no word is left alone on the last. */
    public WrappedText evened(String text) {
        List<String> even = new ArrayList<>();
        for (String paragraph : text.split("\n", -1)) {
            WrappedText best = wrap(paragraph, font, width());
            for (int room = width() * 9 / 10; best.lines().size() > 1 && room > width() / 2; room = room * 9 / 10) {
                WrappedText narrower = wrap(paragraph, font, room);
                // Joined up again, a word that had to be split would have a space in it.
                boolean same = String.join(" ", narrower.lines()).equals(paragraph);
                best = same && narrower.lines().size() == best.lines().size() ? narrower : best;
            }
            even.addAll(best.lines());
        }
        return new WrappedText(font, even);
    }

    /** Measures one line. */
    public static int widthOf(String line, Font font) {
        return (int) Math.ceil(font.getStringBounds(line, SMOOTH).getWidth());
    }

    /** Returns the distance from one line to the next. */
    public static int lineHeight(Font font) {
        return (int) Math.round(font.getSize2D() * SPACING);
    }

    /** Measures all the lines, down. */
    public int height() {
        return lines.size() * lineHeight(font);
    }

    /** Measures the widest line. */
    public int width() {
        return lines.stream().mapToInt(line -> widthOf(line, font)).max().orElse(0);
    }
}
