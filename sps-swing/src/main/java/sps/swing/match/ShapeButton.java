package sps.swing.match;

import static com.formdev.flatlaf.util.UIScale.scale;

import java.awt.Cursor;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.util.Optional;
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
    /** In a narrower tile a key in the corner would cover the picture, so it goes under the name. */
    private static final int NARROWEST_WITH_CORNER = 100;

    private final Shape shape;
    private final Text label;
    private final HandColours colours;
    private final Optional<String> key;
    private boolean secret;

    ShapeButton(Shape shape, Runnable play) {
        this(shape, HandColours.PLAYER, shape.key(), play);
    }

    private ShapeButton(Shape shape, HandColours colours, Optional<String> key, Runnable play) {
        super(shape.name(), play);
        this.colours = colours;
        this.key = key;
        this.shape = shape;
        this.label = new Text(shape.name(), TextStyle.STRONG, Ink.TEXT);
        setLayout(null);
        add(label);
        setContentAreaFilled(false);
        setBorderPainted(false);
        setCursor(Cursor.getPredefinedCursor(Cursor.HAND_CURSOR));
        // A click leaves the focus on the stage, where Enter plays nothing.
        setRequestFocusEnabled(false);
        Controls.named(this, shape.name() + key.map(letter -> ", key " + letter).orElse(""));
    }

    /** A button for a duel. It never takes the focus, where a screen reader would speak it, and never lights up. */
    static ShapeButton secret(Shape shape, HandColours colours, Runnable play) {
        ShapeButton button = new ShapeButton(shape, colours, Optional.empty(), play);
        button.secret = true;
        return button;
    }

    boolean isSecret() {
        return secret;
    }

    private boolean isTile() {
        return getHeight() >= scale(LOWEST_TILE);
    }

    /** The height that the key takes up under the name, if it is there. */
    private int keyRoom() {
        return isTile() && key.isPresent() && getWidth() < scale(NARROWEST_WITH_CORNER) ? scale(21) : 0;
    }

    @Override
    public Dimension getPreferredSize() {
        return scale(new Dimension(120, 40));
    }

    @Override
    public void doLayout() {
        int margin = scale(4);
        if (isTile()) {
            label.centred().setBounds(margin, getHeight() - scale(29) - keyRoom(), getWidth() - 2 * margin, scale(20));
        } else {
            int right = key.isPresent() ? scale(32) : 2 * margin;
            label.aligned(LEFT).setBounds(getHeight(), 1, getWidth() - getHeight() - right, getHeight() - 2);
        }
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        Brush.with(graphics, g -> {
            boolean pressed = !secret && getModel().isPressed();
            boolean lit = pressed || isFocusOwner() || (!secret && getModel().isRollover());
            Brush.card(g, getWidth(), getHeight(), lit ? Ink.WASH : Ink.CARD);
            if (lit) {
                Brush.frame(g, getWidth(), getHeight(), Ink.ACCENT, isFocusOwner() ? 3 : 1);
            }
            paintPicture(g, pressed ? 0.92 : 1);
            key.map(Keycap::new).ifPresent(cap -> {
                int spareX = getWidth() - cap.getIconWidth();
                int spareY = getHeight() - cap.getIconHeight();
                if (keyRoom() > 0) {
                    cap.paintIcon(this, g, spareX / 2, spareY - scale(7));
                } else {
                    cap.paintIcon(this, g, spareX - scale(8), isTile() ? scale(8) : spareY / 2);
                }
            });
        });
    }

    private void paintPicture(Graphics2D g, double squeeze) {
        if (isTile()) {
            double bottom = getHeight() - scale(31) - keyRoom();
            double size = Math.min(bottom - scale(7), getWidth() - scale(keyRoom() > 0 || key.isEmpty() ? 12 : 44));
            ShapeArt.paint(g, shape, colours, getWidth() / 2.0, bottom - size / 2, size * squeeze);
        } else {
            double middle = getHeight() / 2.0;
            ShapeArt.paint(g, shape, colours, middle + 1, middle, getHeight() * 0.8 * squeeze);
        }
    }
}
