package sps.swing.widget;

import com.formdev.flatlaf.icons.FlatAbstractIcon;
import java.awt.Component;
import java.awt.Graphics2D;
import java.util.function.Consumer;
import javax.swing.JCheckBox;
import sps.swing.art.Brush;
import sps.swing.theme.Ink;
import sps.swing.theme.TextStyle;

/** A check box that looks like a sliding switch. */
public final class Switch extends JCheckBox {
    /** Takes the label, the first state, and what is told of each change. */
    public Switch(String label, boolean on, Consumer<Boolean> changed) {
        Controls.labelled(this, label, TextStyle.BODY).setSelected(on);
        addActionListener(event -> changed.accept(isSelected()));
        setIcon(new Track());
    }

    private final class Track extends FlatAbstractIcon {
        Track() {
            super(36, 24, null);
        }

        @Override
        protected void paintIcon(Component on, Graphics2D scaled) {
            Brush.with(scaled, g -> {
                Brush.fill(g, (isSelected() ? Ink.ACCENT : Ink.EDGE).color(), Brush.rounded(3, 3, 30, 18, 9));
                Brush.fill(g, Ink.CARD.color(), Brush.disc(isSelected() ? 24 : 12, 12, 6.5));
                if (isFocusOwner()) {
                    Brush.draw(g, Ink.TEXT.color(), 2, Brush.rounded(1, 1, 34, 22, 11));
                }
            });
        }
    }
}
