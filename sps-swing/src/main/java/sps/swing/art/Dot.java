package sps.swing.art;

import com.formdev.flatlaf.icons.FlatAbstractIcon;
import java.awt.Color;
import java.awt.Component;
import java.awt.Graphics2D;

/** Stands for somebody's colour, beside their name. */
public final class Dot extends FlatAbstractIcon {
    private static final int SIZE = 11;

    /** Takes the colour. */
    public Dot(Color colour) {
        super(SIZE, SIZE, colour);
    }

    @Override
    protected void paintIcon(Component on, Graphics2D scaled) {
        Brush.with(scaled, g -> g.fillOval(0, 0, SIZE, SIZE));
    }
}
