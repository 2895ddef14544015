package sps.cli.play;

import sps.cli.art.BracketChart;
import sps.cli.terminal.Dialogue;
import sps.cli.terminal.Ink;
import sps.core.competition.Competition;
import sps.core.host.Party;
import sps.wording.PartyWording;

/** Prints a party's table or bracket. */
record PartyPages(Party party, Dialogue dialogue) {

    /** Ends on the podium, if the party is over. */
    void printAsItStands() {
        Competition now = party.competition();
        print(now.isOver() && now.matchesLeft() == 0 ? "" : PartyWording.progress(now));
        if (now.isOver() && now.winners().isEmpty()) {
            dialogue.say(PartyWording.noTrophy(party));
        } else if (now.isOver() && party.isKnockout()) {
            new BracketChart(dialogue).printPodium(party.leaderboard());
            new FinalTable(party.leaderboard(), dialogue).printTrophy();
        }
    }

    /** {@code when} ends the title, as "so far" does, and is empty for the final one. */
    void print(String when) {
        if (party.isKnockout()) {
            dialogue.paragraph(Ink.BOLD, ("The bracket " + when).strip());
            new BracketChart(dialogue).print(party.bracket().orElseThrow());
        } else {
            String title = when.isEmpty() ? FinalTable.TITLE : "The table " + when;
            new FinalTable(party.leaderboard(), dialogue)
                    .print(title, PartyWording.besideTheTable(party.competition()));
        }
    }
}
