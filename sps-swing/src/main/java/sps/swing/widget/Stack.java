package sps.swing.widget;

import static com.formdev.flatlaf.util.UIScale.scale;

import com.formdev.flatlaf.util.ScaledEmptyBorder;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Insets;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.swing.Box;
import javax.swing.JComponent;
import javax.swing.JPanel;
import sps.swing.art.Brush;
import sps.swing.theme.Ink;

/**
 * A row or a column of components. Unlike Swing's own layouts it asks how tall a part is at the width that it will
 * get, so wrapped text is never cut off. Sizes are given before scaling.
 */
public class Stack extends JPanel implements HeightForWidth {
    /** The direction in which parts follow each other. */
    public enum Axis {
        ROW,
        COLUMN
    }

    /** A part takes a length, and then its share of what is left over, up to a limit. */
    private record Claim(int length, int share, int most) {}

    /** Stands for the length that a part prefers. */
    private static final int NATURAL = -1;

    private static final int ANY = Short.MAX_VALUE;

    private final Axis axis;
    private final int gap;
    private boolean centred;
    private Consumer<Graphics2D> backdrop = g -> {};

    /** Takes the direction, and the gap between parts. */
    public Stack(Axis axis, int gap) {
        super(null);
        this.axis = axis;
        this.gap = gap;
        setOpaque(false);
    }

    /** Starts a row. */
    public static Stack row(int gap) {
        return new Stack(Axis.ROW, gap);
    }

    /** Starts a column. */
    public static Stack column(int gap) {
        return new Stack(Axis.COLUMN, gap);
    }

    /** Adds parts at the length that they prefer. */
    public final Stack with(JComponent... parts) {
        for (JComponent part : parts) {
            claim(part, new Claim(NATURAL, 0, ANY));
        }
        return this;
    }

    /** Adds a part at a given length. */
    public final Stack fixed(JComponent part, int length) {
        return claim(part, new Claim(length, 0, ANY));
    }

    /** Adds a part that takes one share of what is left over. */
    public final Stack grow(JComponent part) {
        return grow(part, 1);
    }

    /** Adds a part that takes so many shares of what is left over. */
    public final Stack grow(JComponent part, int share) {
        return grow(part, share, ANY);
    }

    /** Adds a part that takes its shares up to a length, and leaves the rest to the others. */
    public final Stack grow(JComponent part, int share, int most) {
        return claim(part, new Claim(0, share, most));
    }

    /** Adds a part that keeps the length it prefers, and takes a share of what is left over besides. */
    public final Stack stretch(JComponent part) {
        return stretch(part, ANY);
    }

    /** Adds a part that keeps the length it prefers, and takes its share up to so much more. */
    public final Stack stretch(JComponent part, int most) {
        return claim(part, new Claim(NATURAL, 1, most));
    }

    /** Adds a gap of a given length. */
    public final Stack space(int length) {
        return fixed((JComponent) Box.createGlue(), length);
    }

    /** Adds a gap that takes one share of what is left over. */
    public final Stack spring() {
        return grow((JComponent) Box.createGlue());
    }

    private Stack claim(JComponent part, Claim claim) {
        part.putClientProperty(Claim.class, claim);
        add(part);
        return this;
    }

    /** Takes all the parts out, to make room for others. */
    public final Stack clear() {
        removeAll();
        revalidate();
        repaint();
        return this;
    }

    /** Leaves a margin inside the edges. */
    public final Stack pad(int vertical, int horizontal) {
        setBorder(new ScaledEmptyBorder(vertical, horizontal, vertical, horizontal));
        return this;
    }

    /** Centres a row's parts between its top and bottom, rather than stretching them. */
    public final Stack centred() {
        centred = true;
        return this;
    }

    /** Paints anything behind the parts. */
    public final Stack backdrop(Consumer<Graphics2D> painter) {
        backdrop = painter;
        return this;
    }

    /** Paints a box of one colour behind the parts. */
    public final Stack tile(Ink ink, int corner) {
        return backdrop(g -> Brush.fill(g, ink.color(), Brush.rounded(0, 0, getWidth(), getHeight(), scale(corner))));
    }

    /** Paints a card behind the parts. */
    public final Stack card() {
        return backdrop(g -> Brush.card(g, getWidth(), getHeight(), Ink.CARD));
    }

    /** Paints a tinted card behind the parts, to stand out on a plain one. */
    public final Stack washed() {
        return backdrop(g -> Brush.card(g, getWidth(), getHeight(), Ink.WASH));
    }

    @Override
    protected final void paintComponent(Graphics graphics) {
        Brush.with(graphics, backdrop);
    }

    @Override
    public void doLayout() {
        Insets pad = getInsets();
        int width = getWidth() - pad.left - pad.right;
        int height = getHeight() - pad.top - pad.bottom;
        List<Component> parts = parts();
        int[] lengths = lengths(parts, width, axis == Axis.ROW ? width : height);
        int at = 0;
        for (int i = 0; i < lengths.length; i++) {
            Component part = parts.get(i);
            if (axis == Axis.ROW) {
                int tall = centred ? Math.min(height, HeightForWidth.heightOf(part, lengths[i])) : height;
                part.setBounds(pad.left + at, pad.top + (height - tall) / 2, lengths[i], tall);
            } else {
                part.setBounds(pad.left, pad.top + at, width, lengths[i]);
            }
            at += lengths[i] + scale(gap);
        }
    }

    private int[] lengths(List<Component> parts, int width, int room) {
        int[] lengths = new int[parts.size()];
        int left = room - gaps(parts);
        int shares = 0;
        for (int i = 0; i < lengths.length; i++) {
            shares += claimOf(parts.get(i)).share();
            lengths[i] = claimOf(parts.get(i)).length() == 0 ? 0 : natural(parts.get(i), width);
            left -= lengths[i];
        }
        // Parts with a limit go first, so that what they leave is shared out.
        for (boolean limited : new boolean[] {true, false}) {
            for (int i = 0; i < lengths.length && left > 0; i++) {
                Claim claim = claimOf(parts.get(i));
                if (claim.share() > 0 && (claim.most() < ANY) == limited) {
                    int extra = Math.min(left * claim.share() / shares, scale(claim.most()));
                    lengths[i] += extra;
                    left -= extra;
                    shares -= claim.share();
                }
            }
        }
        return lengths;
    }

    private int natural(Component part, int width) {
        if (claimOf(part).length() > 0) {
            return scale(claimOf(part).length());
        }
        return axis == Axis.ROW ? part.getPreferredSize().width : HeightForWidth.heightOf(part, width);
    }

    @Override
    public int heightAt(int outerWidth) {
        Insets pad = getInsets();
        int width = outerWidth - pad.left - pad.right;
        List<Component> parts = parts();
        int height = 0;
        if (axis == Axis.ROW) {
            int[] widths = lengths(parts, width, width);
            for (int i = 0; i < widths.length; i++) {
                height = Math.max(height, HeightForWidth.heightOf(parts.get(i), widths[i]));
            }
        } else {
            height = gaps(parts);
            for (Component part : parts) {
                height += natural(part, width);
            }
        }
        return height + pad.top + pad.bottom;
    }

    @Override
    public Dimension getPreferredSize() {
        List<Component> parts = parts();
        int width = axis == Axis.ROW ? gaps(parts) : 0;
        for (Component part : parts) {
            width = axis == Axis.ROW ? width + natural(part, 0) : Math.max(width, part.getPreferredSize().width);
        }
        width += getInsets().left + getInsets().right;
        return new Dimension(width, heightAt(width));
    }

    private int gaps(List<Component> parts) {
        return scale(gap) * Math.max(0, parts.size() - 1);
    }

    private List<Component> parts() {
        return Stream.of(getComponents()).filter(Component::isVisible).toList();
    }

    private static Claim claimOf(Component part) {
        return (Claim) ((JComponent) part).getClientProperty(Claim.class);
    }
}
