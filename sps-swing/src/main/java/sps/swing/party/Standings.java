package sps.swing.party;

import java.util.List;
import sps.core.game.Standing;
import sps.core.host.Party;
import sps.swing.art.HandColours;
import sps.swing.flow.Wording;
import sps.swing.screen.LeaderboardRows;
import sps.swing.screen.Podium;
import sps.swing.theme.TextStyle;
import sps.swing.widget.Controls;
import sps.swing.widget.RowTable;
import sps.swing.widget.Scroller;
import sps.swing.widget.SpokenColumn;
import sps.swing.widget.Stack;
import sps.swing.widget.StagePanel;
import sps.swing.widget.Text;
import sps.wording.PartyWording;

/** How a party stands, for its own screen and for the list of parties. */
final class Standings {
    private Standings() {}

    /** Makes the card with its table or its bracket. */
    private static Stack card(Party party) {
        if (party.isKnockout()) {
            String spoken =
                    String.join(" ", PartyWording.inSentences(party.bracket().orElseThrow()));
            Stack card = Controls.named(new SpokenColumn(0).focusable(), spoken);
            return card.card().pad(10, 12).grow(new Scroller(new BracketView(party)));
        }
        String title = party.isOver() ? "Final table" : "The table so far";
        Stack card = Controls.card(title, Wording.gameAndLength(party.setup())).pad(10, 12);
        card.grow(new Scroller(table(party, title, party.toCome().isEmpty())));
        PartyWording.besideTheTable(party.competition())
                .forEach(line -> card.with(new Text(line, TextStyle.BODY).lines(3)));
        return card;
    }

    /** Makes its table, with everybody's colour. */
    static RowTable<Standing> table(Party party, String title, boolean hasRoom) {
        List<String> guests = party.guests();
        RowTable<Standing> table = LeaderboardRows.of(title, party.leaderboard(), hasRoom);
        table.colourBy(row -> HandColours.sleeveOf(guests, row.name()));
        return table;
    }

    /** Puts its card beside a poster. One that lists the matches to come has a width of its own. */
    static Stack beside(StagePanel poster, Party party) {
        return poster instanceof NextUp
                ? Stack.row(10).fixed(poster, party.isKnockout() ? 320 : 296).grow(card(party))
                : Stack.row(10).grow(poster, 4).grow(card(party), 11);
    }

    /** Makes the podium, or says why there is none. */
    static StagePanel poster(Party party) {
        if (!party.competition().winners().isEmpty()) {
            return new WinnersSteps(party);
        }
        Podium wave = new Podium();
        if (party.isOver()) {
            wave.greet("Thanks for playing", PartyWording.noTrophy(party));
        } else if (party.levelAtTheTop().isEmpty()) {
            wave.greet("Not finished", PartyWording.outcome(party));
        } else {
            wave.greet("A play-off?", PartyWording.levelAtTheTop(party));
        }
        return wave;
    }
}
