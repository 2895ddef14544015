package sps.swing.screen;

import static javax.swing.SwingConstants.CENTER;

import java.util.List;
import sps.core.game.Game;
import sps.core.host.Party;
import sps.core.play.Duel;
import sps.swing.art.Drawing;
import sps.swing.art.Emblems;
import sps.swing.art.HandColours;
import sps.swing.flow.DuelKeys;
import sps.swing.theme.Ink;
import sps.swing.theme.TextStyle;
import sps.swing.widget.Controls;
import sps.swing.widget.Stack;
import sps.swing.widget.StagePanel;
import sps.swing.widget.Text;
import sps.wording.Phrases;

/** Calls a party's next two people to the keyboard, each to their own side of it. */
final class NextUp extends StagePanel {
    NextUp(Party party, Game game) {
        super(10);
        List<Party.Fixture> toCome = party.toCome();
        Party.Fixture next = toCome.get(0);
        String title = "Match " + next.number() + " of " + party.matches();
        String later = toCome.size() > 1 ? "After that: " + Phrases.sides(toCome.get(1)) : "The last match!";
        pad(20, 14)
                .with(new Text(title, TextStyle.TITLE, Ink.ON_STAGE)
                        .aligned(CENTER)
                        .lines(1))
                .spring()
                .grow(
                        Stack.row(8)
                                .grow(person(next.first(), Duel.Side.FIRST, game))
                                .with(new Text("vs", TextStyle.HEADING, Ink.STAGE_MUTED))
                                .grow(person(next.second(), Duel.Side.SECOND, game)),
                        12,
                        260)
                .spring()
                .with(new Text(later, TextStyle.BODY, Ink.STAGE_MUTED)
                        .aligned(CENTER)
                        .lines(3));
        Controls.named(this, title + ": " + Phrases.sides(next) + ".\n" + DuelKeys.inBrief(game) + "\n" + later);
    }

    private static Stack person(String name, Duel.Side side, Game game) {
        boolean left = side == Duel.Side.FIRST;
        String keys = String.join(" ", DuelKeys.of(side, game));
        return Stack.column(6)
                .grow(new Drawing(0, (g, size) -> {
                    g.translate(left ? 0 : size, 0);
                    g.scale(left ? 1 : -1, 1);
                    Emblems.wave(g, size, left ? HandColours.PLAYER : HandColours.FRIEND);
                }))
                .fixed(new Text(name, TextStyle.TITLE, Ink.GOLD).aligned(CENTER), 60)
                .with(new Text(keys.isEmpty() ? "" : "Keys " + keys, TextStyle.BODY, Ink.ON_STAGE)
                        .aligned(CENTER)
                        .lines(1));
    }
}
