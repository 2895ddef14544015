package sps.swing.party;

import java.util.List;
import sps.core.host.Leaderboard;
import sps.core.host.Party;
import sps.swing.art.Drawing;
import sps.swing.art.Emblems;
import sps.swing.art.HandColours;
import sps.swing.flow.Wording;
import sps.swing.theme.Ink;
import sps.swing.theme.TextStyle;
import sps.swing.widget.Announcer;
import sps.swing.widget.Controls;
import sps.swing.widget.Stack;
import sps.swing.widget.StagePanel;
import sps.swing.widget.Text;
import sps.wording.PartyWording;

/** The podium of a party: the first three places on steps, with the trophy on the highest. */
final class WinnersSteps extends StagePanel {
    /** By place. */
    private static final List<Ink> MEDALS = List.of(Ink.GOLD, Ink.SKY, Ink.ORCHID);

    private static final int MOST_NAMES = 3;
    private static final int LONGEST_ON_ONE_LINE = 12;

    /** Takes a party at which somebody has won the trophy. */
    WinnersSteps(Party party) {
        super(8);
        Leaderboard people = party.leaderboard();
        List<String> winners = people.trophyWinners();
        String title = winners.size() == 1
                ? winners.get(0) + " wins the " + PartyWording.kind(party.isKnockout()) + "!"
                : "A shared victory!";
        HandColours colours = HandColours.PLAYER.wearing(HandColours.sleeveOf(party.guests(), winners.get(0)));
        Stack steps = Stack.row(4);
        for (int place : List.of(2, 1, 3)) {
            List<String> names = PartyWording.inPlace(place, people);
            if (!names.isEmpty()) {
                steps.grow(step(place, names));
            }
        }
        Stack confetti = Stack.column(0);
        confetti.backdrop(g -> Emblems.confetti(g, confetti.getSize()));
        pad(20, 14)
                .fixed(new Text(title, TextStyle.BANNER, Ink.GOLD).centred(), 124)
                .grow(confetti.spring().grow(new Drawing(0, (g, size) -> Emblems.trophy(g, size, colours)), 6, 190))
                .with(steps);
        Controls.named(this, Announcer.inSentences(title, String.join(" ", PartyWording.podium(people))));
    }

    private static Stack step(int place, List<String> names) {
        Stack block = Stack.column(0).tile(MEDALS.get(place - 1), 10);
        block.grow(new Text(Integer.toString(place), TextStyle.DISPLAY, Ink.STAGE_TILE).centred());
        Stack step = Stack.column(2).spring();
        List<String> shown = names.size() <= MOST_NAMES ? names : List.of(names.size() + " people");
        for (String name : shown) {
            Text label = new Text(Wording.shortened(name, 2 * LONGEST_ON_ONE_LINE), TextStyle.HEADING, Ink.ON_STAGE);
            step.with(label.centred().lines(1 + name.length() / LONGEST_ON_ONE_LINE));
        }
        return step.space(2).fixed(block, 146 - 32 * place);
    }
}
