package sps.swing.party;

import java.io.IOException;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javax.swing.JComboBox;
import sps.core.host.Party;
import sps.core.host.Records;
import sps.swing.flow.Navigator;
import sps.swing.flow.PartyEvening;
import sps.swing.flow.Wording;
import sps.swing.screen.Screen;
import sps.swing.theme.Ink;
import sps.swing.theme.TextStyle;
import sps.swing.widget.Button;
import sps.swing.widget.Controls;
import sps.swing.widget.Stack;
import sps.swing.widget.Text;
import sps.wording.PartyWording;

/** Every party that has been kept, one at a time, starting with the newest. */
public final class PartiesScreen extends Screen {
    /** Reading a party takes a while, so the list holds their labels. */
    private record Listed(String label, Supplier<Party> party) {}

    private final boolean mayGoOn;
    private final Navigator navigator;
    private final JComboBox<Listed> list = Controls.combo("Party", Listed::label);
    private final Stack shown = Stack.row(10);
    private final Stack actions = Stack.row(4);

    /** Starts to read them. If it {@code mayGoOn}, a party can be opened, to play on or to take a result back. */
    public PartiesScreen(boolean mayGoOn, Navigator navigator, Runnable back) {
        this.mayGoOn = mayGoOn;
        this.navigator = navigator;
        Stack top = Stack.row(6).card().centred().pad(6, 10).grow(list);
        top.with(actions, new Button("Hall of fame", back));
        fill(Stack.column(8).with(top).grow(shown), list);
        say("Reading the parties…");
        list.addActionListener(
                event -> navigator.files().work(Controls.selected(list).party(), this::show, this::say));
        navigator.files().send(PartiesScreen::read, this::offer, this::say);
    }

    private static List<Listed> read(Records records) throws IOException {
        List<Party> parties = records.roster().parties();
        return IntStream.range(0, parties.size())
                .mapToObj(place -> new Listed(label(parties.get(place)), () -> parties.get(place)))
                .toList();
    }

    static String label(Party party) {
        return PartyWording.day(party) + " · " + Wording.capital(PartyWording.title(party)) + " · "
                + PartyWording.outcome(party);
    }

    private void offer(List<Listed> parties) {
        say("No party has been kept yet. To hold one, pick Friends on the welcome screen.");
        parties.forEach(list::addItem);
    }

    private void say(String words) {
        shown.clear().grow(Stack.column(0).card().grow(new Text(words, TextStyle.BODY, Ink.MUTED).centred()));
    }

    private void show(Party party) {
        shown.clear().grow(Standings.beside(Standings.poster(party), party));
        actions.clear().with(PartyPicture.button(party, navigator));
        if (mayGoOn) {
            actions.with(new Button("Open", () -> PartyEvening.begin(navigator, records -> party)));
        }
    }
}
