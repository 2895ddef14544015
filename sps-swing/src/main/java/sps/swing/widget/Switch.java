package sps.swing.widget;

import static com.formdev.flatlaf.util.UIScale.scale;

import java.awt.Component;
import java.awt.Graphics;
import javax.swing.Icon;
import javax.swing.JCheckBox;
import sps.swing.art.Brush;
import sps.swing.art.Sketch;
import sps.swing.theme.Ink;
import sps.swing.theme.TextStyle;

/** A check box that looks like a sliding switch. */
public final class Switch extends JCheckBox {
    /** Takes the label, and the first state. */
    public Switch(String label, boolean on) {
        super(label, on);
        setOpaque(false);
        TextStyle.BODY.on(this);
        setIcon(new Track());
    }

    private final class Track implements Icon {
        @Override
        public void paintIcon(Component on, Graphics graphics, int x, int y) {
            Brush.with(graphics, g -> {
                g.translate(x, y);
                g.scale(scale(1f), scale(1f));
                g.setColor((isSelected() ? Ink.ACCENT : Ink.EDGE).color());
                g.fill(Brush.rounded(3, 3, 30, 18, 9));
                g.setColor(Ink.CARD.color());
                g.fill(Brush.disc(isSelected() ? 24 : 12, 12, 6.5));
                if (isFocusOwner()) {
                    g.setColor(Ink.TEXT.color());
                    g.setStroke(Sketch.pen(2));
                    g.draw(Brush.rounded(1, 1, 34, 22, 11));
                }
            });
        }

        @Override
        public int getIconWidth() {
            return scale(36);
        }

        @Override
        public int getIconHeight() {
            return scale(24);
        }
    }
}
