package sps.swing.party;

import java.util.function.Consumer;
import sps.core.host.Party;
import sps.swing.flow.Navigator;
import sps.swing.flow.PartyEvening;
import sps.swing.screen.Screen;
import sps.swing.theme.TextStyle;
import sps.swing.widget.Button;
import sps.swing.widget.Controls;
import sps.swing.widget.Stack;
import sps.swing.widget.StagePanel;
import sps.wording.PartyWording;

/** A party between its matches, with the table or the bracket and who can play; and at its end, with the podium. */
public final class PartyScreen extends Screen {
    /** Takes the party's evening, and what opens a page over this. */
    public PartyScreen(PartyEvening evening, Navigator navigator, Consumer<Screen> open) {
        Party party = evening.party();
        StagePanel poster = party.toCome().isEmpty() ? Standings.poster(party) : new NextUp(evening);
        if (!party.isOver()) {
            Controls.bind(poster, "ENTER", evening::goOn);
        }
        Stack top = PartyWording.isAtTheFinal(party.competition()) ? poster : Standings.beside(poster, party);
        fill(Stack.column(8).grow(top).with(buttons(evening, navigator, open)), poster.focusable());
        onKey("control Z", evening::undo);
    }

    private static Stack buttons(PartyEvening evening, Navigator navigator, Consumer<Screen> open) {
        Party party = evening.party();
        Stack row = Stack.row(0).card().centred().pad(6, 10).with(small("Home", evening::goHome));
        party.lastResult().ifPresent(last -> row.with(small("Undo", evening::undo)));
        if (!party.isOver() || party.isOverByAGoing()) {
            Runnable guests = () -> open.accept(new GuestsScreen(evening, navigator::back));
            row.with(small("Come and go", () -> navigator.files().whenFree(guests)));
        }
        boolean isLevel = party.toCome().isEmpty();
        if (!party.isOver()) {
            row.with(small(isLevel ? "Share first place" : "End the party", evening::end));
        }
        Button goOn = party.isOver()
                ? new Button("Another " + PartyWording.kind(party.isKnockout()), evening::goOn)
                : Controls.button(isLevel ? "Play off" : "Play", "Enter", evening::goOn);
        row.with(TextStyle.LABEL.on(PartyPicture.button(party, navigator)));
        return row.spring().with(goOn.primary());
    }

    private static Button small(String label, Runnable action) {
        return TextStyle.LABEL.on(new Button(label, action));
    }

    @Override
    public boolean takesOneTap() {
        return true;
    }
}
