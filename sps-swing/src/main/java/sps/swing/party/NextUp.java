package sps.swing.party;

import sps.core.competition.Fixture;
import sps.core.host.Party;
import sps.swing.art.Drawing;
import sps.swing.art.Emblems;
import sps.swing.art.HandColours;
import sps.swing.flow.DuelKeys;
import sps.swing.flow.PartyEvening;
import sps.swing.flow.Wording;
import sps.swing.theme.Ink;
import sps.swing.theme.TextStyle;
import sps.swing.widget.Announcer;
import sps.swing.widget.Controls;
import sps.swing.widget.Scroller;
import sps.swing.widget.Stack;
import sps.swing.widget.StagePanel;
import sps.swing.widget.Text;
import sps.wording.PartyWording;

/** Calls the people whose matches are ready. A final has the whole stage, in letters for the back of a room. */
final class NextUp extends StagePanel {
    private static final int MOST_ABOVE_THE_HANDS = 3;

    NextUp(PartyEvening evening) {
        super(8);
        Party party = evening.party();
        Fixture next = party.toCome().get(0);
        boolean isFinal = PartyWording.isAtTheFinal(party.competition());
        String title = isFinal ? "The final" : Wording.capital(PartyWording.place(next, party.competition()));
        String last = party.lastResult()
                .map(match -> PartyWording.result(match) + ".")
                .orElse("");
        String how = "Click whoever won with real hands, or Play to use the keyboard.";
        ReadyList ready = new ReadyList(evening, isFinal ? TextStyle.HEADING : TextStyle.LABEL);
        ready.enterFrom(this);
        String keys = "Enter plays it, and the arrows pick a winner. "
                + DuelKeys.inBrief(party.setup().game());
        Controls.named(this, Announcer.inSentences(last, title + ": " + PartyWording.sides(next), keys));
        TextStyle names = isFinal ? TextStyle.BANNER : TextStyle.TITLE;
        Stack left = person(next.first(), true, party, names);
        Stack right = person(next.second(), false, party, names);
        pad(14, 12);
        if (isFinal) {
            Drawing trophy = new Drawing(0, (g, size) -> Emblems.trophy(g, size, HandColours.PLAYER));
            fixed(new Text(title, TextStyle.BANNER, Ink.ON_STAGE).centred(), 72);
            grow(Stack.row(8).grow(left, 5).grow(trophy, 2).grow(right, 5));
            with(Stack.row(0).spring().grow(ready, 12, 620).spring());
            with(new Text(how, TextStyle.BODY, Ink.STAGE_MUTED).centred());
        } else {
            with(new Text(title, TextStyle.TITLE, Ink.ON_STAGE).lines(1));
            with(new Text(how, TextStyle.SMALL, Ink.STAGE_MUTED));
            if (party.toCome().size() > MOST_ABOVE_THE_HANDS) {
                grow(new Scroller(Stack.column(0).with(ready).spring()));
            } else {
                Stack hands = Stack.row(8).grow(left).grow(right);
                with(ready).spring().grow(hands, 12, 200).spring();
            }
            with(new Text(last, TextStyle.STRONG, Ink.GOLD).lines(2));
        }
    }

    private static Stack person(String name, boolean isLeft, Party party, TextStyle style) {
        HandColours colours = HandColours.ofGuest(party.guests().indexOf(name));
        Drawing hand = new Drawing(0, (g, size) -> {
            g.translate(isLeft ? 0 : size, 0);
            g.scale(isLeft ? 1 : -1, 1);
            Emblems.wave(g, size, colours);
        });
        Text label = new Text(name, style, Ink.GOLD).centred();
        return Stack.column(6).grow(hand).fixed(label, style == TextStyle.BANNER ? 110 : 50);
    }
}
