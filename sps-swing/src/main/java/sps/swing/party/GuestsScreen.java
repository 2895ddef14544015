package sps.swing.party;

import sps.core.host.Party;
import sps.swing.flow.PartyEvening;
import sps.swing.screen.Screen;
import sps.swing.widget.Button;
import sps.swing.widget.Controls;
import sps.swing.widget.Stack;

/** The page on which people leave a party or join it. Nothing changes until it is confirmed. */
final class GuestsScreen extends Screen {
    GuestsScreen(PartyEvening evening, Runnable back) {
        Party party = evening.party();
        RollCall people = new RollCall(party.guests(), party.names(), "");
        Runnable confirm = () -> people.withNames(names -> evening.goOnWith(names, people::complain));
        String effect = party.isKnockout()
                ? "their opponent goes through. They can come back until that opponent has played on."
                : "their matches count only if they have met everybody. A newcomer meets all who are here.";
        Stack card = Controls.card("Come and go", "Untick whoever goes home: " + effect)
                .grow(people);
        Stack buttons = Stack.row(6).with(Controls.button("Back", "Esc", back)).spring();
        fill(card.with(buttons.with(new Button("Done", confirm).primary())), people.field());
        onKey("ENTER", confirm);
    }
}
