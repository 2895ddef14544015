package sps.swing.party;

import javax.swing.JComponent;
import sps.core.game.Game;
import sps.core.host.Party;
import sps.swing.flow.PartyEvening;
import sps.swing.screen.LeaderboardRows;
import sps.swing.screen.Podium;
import sps.swing.screen.Screen;
import sps.swing.theme.TextStyle;
import sps.swing.widget.Button;
import sps.swing.widget.Controls;
import sps.swing.widget.Scroller;
import sps.swing.widget.Stack;
import sps.swing.widget.StagePanel;
import sps.wording.PartyWording;

/** A party between its matches, with the table or the bracket and who is next; and at its end, with the podium. */
public final class PartyScreen implements Screen {
    /** A bracket with more rounds to go needs the whole width. */
    private static final int MOST_ROUNDS_BESIDE_A_POSTER = 3;

    private final PartyEvening evening;
    private final Party party;
    private final StagePanel poster;
    private final Stack body;

    /** Takes the party's evening. */
    public PartyScreen(PartyEvening evening) {
        this.evening = evening;
        this.party = evening.party();
        boolean isWide = !party.isOver()
                && party.bracket()
                        .filter(bracket ->
                                bracket.rounds().size() - bracket.decidedRounds() > MOST_ROUNDS_BESIDE_A_POSTER)
                        .isPresent();
        this.poster = party.toCome().isEmpty() ? ending() : new NextUp(party, isWide);
        poster.focusable();
        if (!party.isOver()) {
            Controls.bind(poster, JComponent.WHEN_FOCUSED, "ENTER", evening::goOn);
        }
        String title = party.isKnockout() ? "The bracket" : party.isOver() ? "Final table" : "The table so far";
        Stack card = Stack.column(isWide ? 6 : 10).card().pad(isWide ? 10 : 18, 14);
        if (!isWide) {
            card.with(Controls.heading(
                    title, evening.terms() + " · " + game().scoring().description()));
        }
        card.grow(
                        party.isKnockout()
                                ? new BracketView(party)
                                : new Scroller(LeaderboardRows.of(title, party.leaderboard())))
                .with(buttons());
        this.body = isWide
                ? Stack.column(8).with(poster).grow(card)
                : Stack.row(12).grow(poster, 2).grow(card, 5);
    }

    private StagePanel ending() {
        if (!party.leaderboard().trophyWinners().isEmpty()) {
            return new WinnersSteps(party);
        }
        Podium wave = new Podium();
        if (party.isOver()) {
            wave.greet("Thanks for playing", PartyWording.noTrophy(party));
        } else {
            wave.greet("A play-off?", PartyWording.levelAtTheTop(party));
        }
        return wave;
    }

    private Stack buttons() {
        Stack row = Stack.row(0).with(small("Home", evening::goHome));
        if (party.isOver()) {
            return party.names().size() < 2
                    ? row
                    : row.spring()
                            .with(new Button("Another " + PartyWording.kind(party.isKnockout()), evening::goOn)
                                    .primary());
        }
        boolean isLevel = party.toCome().isEmpty();
        return row.with(
                        small("Come and go", evening::showGuests),
                        small(isLevel ? "Share it" : "End the party", evening::end))
                .spring()
                .with(Controls.button(isLevel ? "Play off" : "Play", "Enter", evening::goOn)
                        .primary());
    }

    private static Button small(String label, Runnable action) {
        return TextStyle.LABEL.on(new Button(label, action));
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
