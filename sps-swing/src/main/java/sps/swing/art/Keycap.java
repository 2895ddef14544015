package sps.swing.art;

import com.formdev.flatlaf.icons.FlatAbstractIcon;
import java.awt.Component;
import java.awt.Font;
import java.awt.Graphics2D;
import sps.swing.theme.Ink;
import sps.swing.theme.TextStyle;

/** The picture of a key, shown on whatever that key does. */
public final class Keycap extends FlatAbstractIcon {
    private static final int HEIGHT = 21;
    /** The icon is scaled as a whole, so its type is not. */
    private static final Font FONT = TextStyle.LABEL.font().deriveFont(12f);

    private final String key;

    /** Takes what is written on the key. */
    public Keycap(String key) {
        super(Math.max(HEIGHT, WrappedText.widthOf(key, FONT) + 11), HEIGHT, null);
        this.key = key;
    }

    @Override
    protected void paintIcon(Component on, Graphics2D scaled) {
        Brush.with(scaled, g -> {
            Brush.fill(g, Ink.EDGE.faded(0.5), Brush.rounded(0, 0, width, height, 5));
            Brush.fill(g, Ink.WASH.color(), Brush.rounded(1, 1, width - 2, height - 3, 4));
            g.setColor(Ink.ACCENT.color());
            Brush.centred(g, key, FONT, width / 2.0, (height - 1) / 2.0, width);
        });
    }
}
