package sps.swing.screen;

import java.util.List;
import sps.swing.art.Drawing;
import sps.swing.art.Emblems;
import sps.swing.art.HandColours;
import sps.swing.theme.Ink;
import sps.swing.theme.TextStyle;
import sps.swing.widget.Announcer;
import sps.swing.widget.Controls;
import sps.swing.widget.Stack;
import sps.swing.widget.StagePanel;
import sps.swing.widget.Text;

/** What stands beside a table: a trophy over the names at its top, or a wave where there is no trophy to give. */
public final class Podium extends StagePanel {
    private static final int MOST_NAMES = 3;
    /** In a wider table the eye loses its line between a name and its score. */
    private static final int WIDEST_TABLE = 640;

    /** Starts with a wave, and no words. */
    public Podium() {
        super(4);
        greet("", "");
    }

    void honour(List<String> best) {
        String more = best.size() > MOST_NAMES ? " and " + (best.size() - MOST_NAMES) + " more" : "";
        String names = String.join(", ", best.subList(0, Math.min(MOST_NAMES, best.size()))) + more;
        present((g, size) -> Emblems.trophy(g, size, HandColours.PLAYER), names, "Top of the table");
    }

    /** Shows a wave over some words. */
    public void greet(String greeting, String words) {
        present((g, size) -> Emblems.wave(g, size, HandColours.PLAYER), greeting, words);
    }

    private void present(Drawing.Painter picture, String title, String note) {
        clear().pad(20, 20).spring().grow(new Drawing(0, picture), 3, 220).space(12);
        with(new Text(title, TextStyle.TITLE, Ink.GOLD).centred().lines(3));
        with(new Text(note, TextStyle.BODY, Ink.STAGE_MUTED).centred()).spring();
        Controls.named(this, Announcer.inSentences(title, note));
    }

    /** Lays out a screen that has this on the left and a table's card on the right. */
    public Stack beside(Stack card) {
        return Stack.row(12).grow(this, 1).grow(card, 3, WIDEST_TABLE);
    }
}
