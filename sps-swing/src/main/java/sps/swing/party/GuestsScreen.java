package sps.swing.party;

import javax.swing.JComponent;
import sps.core.game.Game;
import sps.core.host.Party;
import sps.swing.flow.PartyEvening;
import sps.swing.flow.Wording;
import sps.swing.screen.FriendList;
import sps.swing.screen.Podium;
import sps.swing.screen.Screen;
import sps.swing.theme.Ink;
import sps.swing.theme.TextStyle;
import sps.swing.widget.Announcer;
import sps.swing.widget.Button;
import sps.swing.widget.Controls;
import sps.swing.widget.Scroller;
import sps.swing.widget.Stack;
import sps.swing.widget.Text;

/** The page on which people leave a party or join it. Nothing changes until it is confirmed. */
public final class GuestsScreen implements Screen {
    private final PartyEvening evening;
    private final FriendList people;
    private final Text trouble = new Text("", TextStyle.STRONG, Ink.LOSS).lines(3);
    private final Stack body;

    /** Takes the party's evening, and what leaves the page. */
    public GuestsScreen(PartyEvening evening, Runnable back) {
        this.evening = evening;
        Party party = evening.party();
        this.people = new FriendList(party.names(), () -> trouble.setText(""), this::confirm);
        Podium wave = new Podium();
        wave.greet("Who is here?", "");
        this.body = wave.beside(Stack.column(10)
                .with(
                        Controls.heading(
                                "Come and go",
                                party.isKnockout()
                                        ? "Remove whoever goes home: their opponent goes through. They can come back until that opponent has played on."
                                        : "Remove whoever goes home: their matches count only if they have met everybody. A newcomer meets all who are here."))
                .with(people.entry())
                .grow(new Scroller(Stack.column(0).with(people.chips()).spring()))
                .with(trouble)
                .with(Stack.row(6)
                        .with(Controls.button("Back", "Esc", back))
                        .spring()
                        .with(new Button("Done", this::confirm).primary())));
    }

    private void confirm() {
        evening.goOnWith(people.names(), cause -> {
            trouble.setText(Wording.problem(cause));
            Announcer.announce(trouble, cause);
        });
    }

    @Override
    public JComponent body() {
        return body;
    }

    @Override
    public JComponent firstFocus() {
        return people.entry().field();
    }

    @Override
    public Game game() {
        return evening.setup().game();
    }
}
