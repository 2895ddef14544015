package sps.swing.party;

import static javax.swing.SwingConstants.CENTER;

import java.util.List;
import javax.swing.SwingConstants;
import sps.core.competition.Fixture;
import sps.core.game.Game;
import sps.core.host.Party;
import sps.core.play.Duel;
import sps.swing.art.Drawing;
import sps.swing.art.Emblems;
import sps.swing.art.HandColours;
import sps.swing.flow.DuelKeys;
import sps.swing.flow.Wording;
import sps.swing.theme.Ink;
import sps.swing.theme.TextStyle;
import sps.swing.widget.Controls;
import sps.swing.widget.Stack;
import sps.swing.widget.StagePanel;
import sps.swing.widget.Text;
import sps.wording.PartyWording;

/** Calls a party's next two people to the keyboard, each to their own side of it. */
final class NextUp extends StagePanel {
    /** A low one is a strip, which leaves its room to a large bracket. */
    NextUp(Party party, boolean isLow) {
        super(10);
        List<Fixture> toCome = party.toCome();
        Fixture next = toCome.get(0);
        Game game = party.setup().game();
        String title = Wording.capital(PartyWording.place(next, party.competition()));
        String later = toCome.size() > 1
                ? "After that: " + PartyWording.sides(toCome.get(1))
                : party.competition().matchesLeft() == 1 ? "The last match!" : "";
        Controls.named(this, title + ": " + PartyWording.sides(next) + ".\n" + DuelKeys.inBrief(game) + "\n" + later);
        if (isLow) {
            pad(8, 18)
                    .with(Stack.row(12)
                            .centred()
                            .grow(
                                    new Text(title + ": " + PartyWording.sides(next), TextStyle.HEADING, Ink.GOLD)
                                            .lines(2),
                                    3)
                            .grow(
                                    new Text(DuelKeys.inBrief(game), TextStyle.SMALL, Ink.ON_STAGE)
                                            .aligned(SwingConstants.RIGHT)
                                            .lines(2),
                                    2));
            return;
        }
        pad(20, 14)
                .with(new Text(title, TextStyle.TITLE, Ink.ON_STAGE)
                        .aligned(CENTER)
                        .lines(1))
                .spring()
                .grow(
                        Stack.row(8)
                                .grow(person(next.first(), Duel.Side.FIRST, party))
                                .with(new Text("vs", TextStyle.HEADING, Ink.STAGE_MUTED))
                                .grow(person(next.second(), Duel.Side.SECOND, party)),
                        12,
                        260)
                .spring()
                .with(new Text(later, TextStyle.BODY, Ink.STAGE_MUTED)
                        .aligned(CENTER)
                        .lines(3));
    }

    private static Stack person(String name, Duel.Side side, Party party) {
        HandColours colours = HandColours.ofGuest(party.guests().indexOf(name));
        boolean left = side == Duel.Side.FIRST;
        String keys = String.join(" ", DuelKeys.of(side, party.setup().game()));
        return Stack.column(6)
                .grow(new Drawing(0, (g, size) -> {
                    g.translate(left ? 0 : size, 0);
                    g.scale(left ? 1 : -1, 1);
                    Emblems.wave(g, size, colours);
                }))
                .fixed(new Text(name, TextStyle.TITLE, Ink.GOLD).aligned(CENTER), 60)
                .with(new Text(keys.isEmpty() ? "" : "Keys " + keys, TextStyle.BODY, Ink.ON_STAGE)
                        .aligned(CENTER)
                        .lines(1));
    }
}
