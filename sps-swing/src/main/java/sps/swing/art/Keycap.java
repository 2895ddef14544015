package sps.swing.art;

import static com.formdev.flatlaf.util.UIScale.scale;

import java.awt.Component;
import java.awt.Graphics;
import javax.swing.Icon;
import sps.swing.theme.Ink;
import sps.swing.theme.TextStyle;

/** The picture of a key, shown on whatever that key does. */
public record Keycap(String key) implements Icon {
    @Override
    public void paintIcon(Component on, Graphics graphics, int x, int y) {
        Brush.with(graphics, g -> {
            Brush.fill(g, Ink.EDGE.faded(0.5), Brush.rounded(x, y, getIconWidth(), getIconHeight(), scale(5)));
            Brush.fill(
                    g,
                    Ink.WASH.color(),
                    Brush.rounded(x + 1, y + 1, getIconWidth() - 2, getIconHeight() - 3, scale(4)));
            g.setColor(Ink.ACCENT.color());
            double width = getIconWidth();
            Brush.centred(g, key, TextStyle.LABEL.font(), x + width / 2, y + (getIconHeight() - 1) / 2.0, width);
        });
    }

    @Override
    public int getIconWidth() {
        return Math.max(getIconHeight(), WrappedText.widthOf(key, TextStyle.LABEL.font()) + scale(11));
    }

    @Override
    public int getIconHeight() {
        return scale(21);
    }
}
