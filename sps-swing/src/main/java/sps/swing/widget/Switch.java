package sps.swing.widget;

import com.formdev.flatlaf.icons.FlatAbstractIcon;
import java.awt.Component;
import java.awt.Graphics2D;
import javax.swing.JCheckBox;
import sps.swing.art.Brush;
import sps.swing.art.Sketch;
import sps.swing.theme.Ink;
import sps.swing.theme.TextStyle;

/** A check box that looks like a sliding switch. */
public final class Switch extends JCheckBox {
    /** Takes the label, and the first state. */
    public Switch(String label, boolean on) {
        Controls.labelled(this, label, TextStyle.BODY).setSelected(on);
        setIcon(new Track());
    }

    private final class Track extends FlatAbstractIcon {
        Track() {
            super(36, 24, null);
        }

        @Override
        protected void paintIcon(Component on, Graphics2D scaled) {
            Brush.with(scaled, g -> {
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
    }
}
