package sps.swing.review;

import javax.swing.JComponent;
import sps.swing.theme.Ink;
import sps.swing.theme.TextStyle;
import sps.swing.widget.Controls;
import sps.swing.widget.SpokenColumn;
import sps.swing.widget.Text;

/** One picture of a review, on a dark tile. It takes the focus, so that a screen reader can speak it in words. */
final class Chart extends SpokenColumn {
    Chart(String title, String inWords, JComponent picture) {
        super(6);
        tile(Ink.STAGE_TILE, 16)
                .pad(12, 14)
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
}
