package sps.swing.party;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import javax.swing.JComboBox;
import sps.core.host.Party;
import sps.swing.flow.BackgroundFiles;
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
    private final List<String> labels = new ArrayList<>();
    private final JComboBox<Integer> list = Controls.combo("Party", labels::get);
    private final Stack shown = Stack.row(10);
    private final Stack actions = Stack.row(4);

    /** Starts to read them. If it {@code mayGoOn}, a party can be opened, to play on or to take a result back. */
    public PartiesScreen(boolean mayGoOn, Navigator navigator, BackgroundFiles files, Runnable back) {
        Stack content = Stack.column(8)
                .with(Stack.row(6)
                        .card()
                        .centred()
                        .pad(6, 10)
                        .grow(list)
                        .with(actions, new Button("Hall of fame", back)))
                .grow(shown);
        fill(content, list);
        say("Reading the parties…");
        files.readRoster(
                roster -> files.work(
                        () -> roster.parties().stream()
                                .map(PartiesScreen::label)
                                .toList(),
                        read -> {
                            say("No party has been kept yet. To hold one, pick Friends on the welcome screen.");
                            labels.addAll(read);
                            list.addActionListener(event -> files.work(
                                    () -> roster.parties().get(Controls.selected(list)),
                                    party -> show(party, mayGoOn, navigator, files),
                                    this::say));
                            IntStream.range(0, read.size()).forEach(list::addItem);
                        },
                        this::say),
                this::say);
    }

    static String label(Party party) {
        return PartyWording.day(party) + " · " + Wording.capital(PartyWording.title(party)) + " · "
                + PartyWording.outcome(party);
    }

    private void say(String words) {
        shown.clear().grow(Stack.column(0).card().grow(new Text(words, TextStyle.BODY, Ink.MUTED).centred()));
        body().revalidate();
    }

    private void show(Party party, boolean mayGoOn, Navigator navigator, BackgroundFiles files) {
        shown.clear().grow(Standings.beside(Standings.poster(party), party));
        actions.clear().with(PartyPicture.button(party, navigator, files));
        if (mayGoOn) {
            actions.with(
                    new Button("Open", () -> PartyEvening.begin(navigator, files, records -> party, navigator::warn)));
        }
        body().revalidate();
    }
}
