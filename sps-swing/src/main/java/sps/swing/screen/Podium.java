package sps.swing.screen;

import static javax.swing.SwingConstants.CENTER;

import java.util.List;
import sps.swing.art.Drawing;
import sps.swing.art.Emblems;
import sps.swing.art.HandColours;
import sps.swing.theme.Ink;
import sps.swing.theme.TextStyle;
import sps.swing.widget.Stack;
import sps.swing.widget.StagePanel;
import sps.swing.widget.Text;

/** A trophy over the names at the top of a table. */
final class Podium extends StagePanel {
    private static final int MOST_NAMES = 3;
    /** In a wider table the eye loses its line between a name and its score. */
    private static final int WIDEST_TABLE = 640;

    private final Text title = new Text("Top of the table", TextStyle.STRONG, Ink.STAGE_MUTED).aligned(CENTER);
    private final Text names =
            new Text("Nobody yet", TextStyle.TITLE, Ink.GOLD).aligned(CENTER).lines(3);

    Podium() {
        super(2);
        Drawing trophy = new Drawing(0, (g, size) -> Emblems.trophy(g, size, HandColours.PLAYER));
        pad(20, 16).spring().grow(trophy, 3, 220).space(14).with(title, names).spring();
    }

    void honour(List<String> best) {
        if (!best.isEmpty()) {
            String more = best.size() > MOST_NAMES ? " and " + (best.size() - MOST_NAMES) + " more" : "";
            names.setText(String.join(", ", best.subList(0, Math.min(MOST_NAMES, best.size()))) + more);
        }
    }

    String inWords() {
        return title.getText() + ": " + names.getText();
    }

    /** Lays out a screen that has this on the left and a table's card on the right. */
    Stack beside(Stack table) {
        return Stack.row(12).grow(this, 1).grow(table.card().pad(18, 20), 3, WIDEST_TABLE);
    }
}
