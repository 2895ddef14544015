package sps.swing.screen;

import javax.swing.JComponent;
import sps.core.game.Game;
import sps.core.host.Leaderboard;
import sps.core.host.Party;
import sps.swing.flow.Evening;
import sps.swing.flow.PartyEvening;
import sps.swing.widget.Button;
import sps.swing.widget.Controls;
import sps.swing.widget.Scroller;
import sps.swing.widget.Stack;
import sps.swing.widget.StagePanel;

/** A party between its matches, with the table so far and who is next; and at its end, with the podium. */
public final class PartyScreen implements Screen {
    private final Evening evening;
    private final StagePanel poster;
    private final Stack body;

    /** Takes the party's evening. */
    public PartyScreen(PartyEvening evening) {
        Party party = evening.party();
        this.evening = evening;
        boolean over = party.isOver();
        Leaderboard people = party.leaderboard();
        this.poster = over ? podium(people) : new NextUp(party, game());
        poster.focusable();
        Runnable goOn = evening::goOn;
        if (!over) {
            Controls.bind(poster, JComponent.WHEN_FOCUSED, "ENTER", goOn);
        }
        String title = over ? "Final table" : "The table so far";
        Stack buttons = Stack.row(6)
                .with(new Button(over ? "Home" : "End the party", evening::goHome))
                .spring()
                .with((over ? new Button("Another party", goOn) : Controls.button("Play", "Enter", goOn)).primary());
        Stack card = Stack.column(10)
                .card()
                .pad(18, 14)
                .with(Controls.heading(
                        title, evening.terms() + " · " + game().scoring().description()))
                .grow(new Scroller(LeaderboardRows.of(title, people)))
                .with(buttons);
        this.body = Stack.row(12).grow(poster, over ? 4 : 5).grow(card, 8);
    }

    private static StagePanel podium(Leaderboard people) {
        if (!people.trophyWinners().isEmpty()) {
            return new WinnersSteps(people);
        }
        Podium wave = new Podium();
        wave.greet("Thanks for playing", "Nobody won a match.");
        return wave;
    }

    @Override
    public boolean takesOneTap() {
        return true;
    }

    @Override
    public JComponent body() {
        return body;
    }

    @Override
    public JComponent firstFocus() {
        return poster;
    }

    @Override
    public Game game() {
        return evening.setup().game();
    }
}
