package sps.swing.art;

import static com.formdev.flatlaf.util.UIScale.scale;

import java.awt.Color;
import java.awt.Component;
import java.awt.Graphics;
import javax.swing.Icon;

/** Stands for somebody's colour, beside their name. */
public record Dot(Color colour) implements Icon {
    private static final int SIZE = 11;

    @Override
    public void paintIcon(Component on, Graphics graphics, int x, int y) {
        Brush.with(graphics, g -> {
            g.setColor(colour);
            g.fillOval(x, y, scale(SIZE), scale(SIZE));
        });
    }

    @Override
    public int getIconWidth() {
        return scale(SIZE);
    }

    @Override
    public int getIconHeight() {
        return scale(SIZE);
    }
}
