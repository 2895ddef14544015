package sps.swing.screen;

import sps.core.host.Leaderboard;
import sps.swing.flow.HostedEvening;
import sps.swing.widget.Button;
import sps.swing.widget.Controls;
import sps.swing.widget.Scroller;
import sps.swing.widget.Stack;

/** The final table of an evening, with the best and the worst marked. */
public final class StandingsScreen extends Screen {
    private static final String TITLE = "Final table";

    /** Takes the evening, and what closes the window. */
    public StandingsScreen(HostedEvening evening, Runnable close) {
        Podium podium = new Podium();
        Leaderboard board = evening.host().leaderboard();
        if (board.trophyWinners().isEmpty()) {
            podium.greet("Thanks for playing", "");
        } else {
            podium.honour(board.trophyWinners());
        }
        podium.focusable();
        Stack buttons = Stack.row(6).with(button("Close", "Q", close)).spring();
        buttons.with(button("Home", "H", evening::goHome), button("Rematch", "R", evening::rematch));
        buttons.with(button("Another player", "Y", evening::anotherPlayer).primary());
        String length = evening.setup().game().scoring().description();
        Stack card = Controls.card(TITLE, evening.terms() + " · " + length);
        card.grow(new Scroller(LeaderboardRows.of(TITLE, board, true))).with(buttons);
        // Enter leads here from the salute, so more of it must press no button.
        fill(podium.beside(card), podium);
    }

    private Button button(String label, String letter, Runnable action) {
        onLetter(letter, action);
        return Controls.button(label, letter, action);
    }
}
