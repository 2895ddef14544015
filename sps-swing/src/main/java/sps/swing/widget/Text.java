package sps.swing.widget;

import static com.formdev.flatlaf.util.UIScale.scale;

import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import javax.swing.JLabel;
import sps.swing.art.Brush;
import sps.swing.art.WrappedText;
import sps.swing.theme.Ink;
import sps.swing.theme.TextStyle;

/** A label that is never read as HTML and never cut short: it wraps, and shrinks if its box is too small for that. */
public class Text extends JLabel implements HeightForWidth {
    private static final int PILL_PADDING = 9;

    /** How far the middle of a capital letter is above the baseline, in ems. */
    private static final float HALF_CAPITAL = 0.36f;

    private Ink ink;
    private int mostLines = Short.MAX_VALUE;
    private boolean pill;

    /** Makes a label for a card: muted if its type is small, and otherwise in the colour of text. */
    public Text(String text, TextStyle type) {
        this(text, type, type == TextStyle.LABEL || type == TextStyle.SMALL ? Ink.MUTED : Ink.TEXT);
    }

    /** Makes a label that keeps to the left. */
    public Text(String text, TextStyle type, Ink ink) {
        this.ink = ink;
        putClientProperty("html.disable", true);
        type.on(this);
        setText(text);
    }

    /** Asks for no more height than so many lines. */
    public Text lines(int most) {
        mostLines = most;
        return this;
    }

    /** Keeps to {@code LEFT}, {@code CENTER} or {@code RIGHT}. */
    public Text aligned(int alignment) {
        setHorizontalAlignment(alignment);
        return this;
    }

    /** Keeps to the middle. */
    public Text centred() {
        return aligned(CENTER);
    }

    /** Draws the text on a lozenge of its ink's wash. */
    public Text pill() {
        pill = true;
        return centred().lines(1);
    }

    /** Changes the text and its colour. */
    public void say(String text, Ink colour) {
        ink = colour;
        setText(text);
        repaint();
    }

    /** Returns the text's colour. */
    public Ink ink() {
        return ink;
    }

    /** Returns the lines as they are painted. */
    public WrappedText fitted() {
        WrappedText fitted = WrappedText.fit(getText(), getFont(), getWidth() - 2 * padding(), getHeight());
        return getHorizontalAlignment() == CENTER ? fitted.evened(getText()) : fitted;
    }

    private int padding() {
        return pill ? scale(PILL_PADDING) : 0;
    }

    @Override
    public int heightAt(int width) {
        int lines = mostLines == 1
                ? 1
                : WrappedText.wrap(getText(), getFont(), width).lines().size();
        return Math.min(lines, mostLines) * WrappedText.lineHeight(getFont()) + padding() * 2 / 3;
    }

    @Override
    public Dimension getPreferredSize() {
        int width = WrappedText.widthOf(getText(), getFont()) + 2 * padding();
        return new Dimension(width, heightAt(width));
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        Brush.with(graphics, this::paintLines);
    }

    private void paintLines(Graphics2D g) {
        WrappedText fitted = fitted();
        if (pill && !getText().isEmpty()) {
            int wide = fitted.width() + 2 * padding();
            int tall = Math.min(getHeight(), heightAt(wide));
            g.setPaint(ink.wash().color());
            g.fill(Brush.rounded(leftOf(wide), (getHeight() - tall) / 2.0, wide, tall, tall / 2.0));
        }
        g.setColor(ink.color());
        g.setFont(fitted.font());
        int step = WrappedText.lineHeight(fitted.font());
        float middle = Math.max(0, getHeight() - fitted.height()) / 2f + step / 2f;
        for (String line : fitted.lines()) {
            int baseline = Math.round(middle + HALF_CAPITAL * fitted.font().getSize2D());
            g.drawString(line, leftOf(WrappedText.widthOf(line, fitted.font())), baseline);
            middle += step;
        }
    }

    private int leftOf(int width) {
        return switch (getHorizontalAlignment()) {
            case CENTER -> (getWidth() - width) / 2;
            case RIGHT -> getWidth() - width;
            default -> 0;
        };
    }
}
