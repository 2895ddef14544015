package sps.swing.match;

import static com.formdev.flatlaf.util.UIScale.scale;

import java.awt.Cursor;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import sps.core.rules.Shape;
import sps.swing.art.Brush;
import sps.swing.art.HandColours;
import sps.swing.art.Keycap;
import sps.swing.art.ShapeArt;
import sps.swing.theme.Ink;
import sps.swing.theme.TextStyle;
import sps.swing.widget.Button;
import sps.swing.widget.Controls;
import sps.swing.widget.Text;

/** A shape to play, with its picture, name and key: a tile where it is tall, and a strip where it is low. */
public final class ShapeButton extends Button {
    private static final int LOWEST_TILE = 70;

    private final Shape shape;
    private final Text label;

    ShapeButton(Shape shape, Runnable play) {
        super(shape.name(), play);
        this.shape = shape;
        this.label = new Text(shape.name(), TextStyle.STRONG, Ink.TEXT);
        setLayout(null);
        add(label);
        setContentAreaFilled(false);
        setBorderPainted(false);
        setCursor(Cursor.getPredefinedCursor(Cursor.HAND_CURSOR));
        // A click leaves the focus on the stage, where Enter plays nothing.
        setRequestFocusEnabled(false);
        Controls.named(
                this, shape.name() + shape.key().map(key -> ", key " + key).orElse(""));
    }

    private boolean isTile() {
        return getHeight() >= scale(LOWEST_TILE);
    }

    @Override
    public Dimension getPreferredSize() {
        return scale(new Dimension(120, 40));
    }

    @Override
    public void doLayout() {
        int margin = scale(4);
        if (isTile()) {
            label.aligned(CENTER).setBounds(margin, getHeight() - scale(32), getWidth() - 2 * margin, scale(26));
        } else {
            int right = shape.key().isPresent() ? scale(32) : 2 * margin;
            label.aligned(LEFT).setBounds(getHeight(), 1, getWidth() - getHeight() - right, getHeight() - 2);
        }
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        Brush.with(graphics, g -> {
            boolean lit = getModel().isRollover() || getModel().isPressed() || isFocusOwner();
            Brush.card(g, getWidth(), getHeight(), lit ? Ink.WASH : Ink.CARD);
            if (lit) {
                Brush.frame(g, getWidth(), getHeight(), Ink.ACCENT, isFocusOwner() ? 3 : 1);
            }
            paintPicture(g, getModel().isPressed() ? 0.92 : 1);
            shape.key().map(Keycap::new).ifPresent(key -> {
                int y = isTile() ? scale(8) : (getHeight() - key.getIconHeight()) / 2;
                key.paintIcon(this, g, getWidth() - key.getIconWidth() - scale(8), y);
            });
        });
    }

    private void paintPicture(Graphics2D g, double squeeze) {
        if (isTile()) {
            double size = Math.min(getHeight() - scale(42), getWidth() - scale(16));
            double bottom = getHeight() - scale(33);
            ShapeArt.paint(g, shape, HandColours.PLAYER, getWidth() / 2.0, bottom - size / 2, size * squeeze);
        } else {
            double middle = getHeight() / 2.0;
            ShapeArt.paint(g, shape, HandColours.PLAYER, middle + 1, middle, getHeight() * 0.8 * squeeze);
        }
    }
}
