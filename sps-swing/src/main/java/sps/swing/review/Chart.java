package sps.swing.review;

import static com.formdev.flatlaf.util.UIScale.scale;

import java.awt.Graphics2D;
import javax.swing.JComponent;
import sps.swing.art.Brush;
import sps.swing.theme.Ink;
import sps.swing.theme.TextStyle;
import sps.swing.widget.Controls;
import sps.swing.widget.SpokenColumn;
import sps.swing.widget.Text;

/** One picture of a review, on a dark tile. It takes the focus, so that a screen reader can speak it in words. */
final class Chart extends SpokenColumn {
    Chart(String title, String inWords, JComponent picture) {
        super(6);
        pad(12, 14)
                .with(new Text(title, TextStyle.STRONG, Ink.ON_STAGE).lines(1))
                .grow(picture);
        Controls.named(focusable(), title + ". " + inWords);
    }

    static String percent(long part, long whole) {
        return Math.round(100.0 * part / Math.max(1, whole)) + "%";
    }

    @Override
    protected Ink ringInk() {
        return Ink.GOLD;
    }

    @Override
    protected void paintBackdrop(Graphics2D g) {
        g.setColor(Ink.STAGE_TILE.color());
        g.fill(Brush.rounded(0, 0, getWidth(), getHeight(), scale(16)));
    }
}
