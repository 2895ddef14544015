package sps.swing.match;

import java.util.List;
import sps.core.game.Opponent;
import sps.core.host.Ladder;
import sps.swing.art.Avatars;
import sps.swing.art.Drawing;
import sps.swing.art.Emblems;
import sps.swing.art.HandColours;
import sps.swing.theme.Ink;
import sps.swing.theme.TextStyle;
import sps.swing.widget.Stack;
import sps.swing.widget.StagePanel;
import sps.swing.widget.Text;

/** The ending for somebody who has beaten the top of the ladder: its opponents, each a step higher, and a trophy above them all. */
final class Summit extends StagePanel {
    static final int HEIGHT = 96;
    static final String WORDS = "Top of the ladder! You have beaten the opponent that remembers you.";

    Summit() {
        super(0);
        Stack row = Stack.row(4);
        List<Opponent> rungs = Ladder.rungs();
        for (Opponent rung : rungs) {
            Drawing face = new Drawing(0, (g, size) -> Avatars.computer(g, size, rung.spec()));
            row.fixed(Stack.column(0).spring().fixed(face, 30).space(9 * rungs.indexOf(rung)), 30);
        }
        row.fixed(new Drawing(0, (g, size) -> Emblems.trophy(g, size, HandColours.PLAYER)), 76);
        pad(8, 16).grow(row.space(6).grow(new Text(WORDS, TextStyle.TITLE, Ink.GOLD)));
    }
}
