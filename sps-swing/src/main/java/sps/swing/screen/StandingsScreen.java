package sps.swing.screen;

import javax.swing.JComponent;
import sps.core.game.Game;
import sps.core.host.Leaderboard;
import sps.swing.flow.HostedEvening;
import sps.swing.widget.Controls;
import sps.swing.widget.Scroller;
import sps.swing.widget.Stack;

/** The final table of an evening, with the best and the worst marked. */
public final class StandingsScreen implements Screen {
    private static final String TITLE = "Final table";

    private final HostedEvening evening;
    private final Runnable close;
    private final Podium podium = new Podium();
    private final Stack body;

    /** Takes the evening, and what closes the window. */
    public StandingsScreen(HostedEvening evening, Runnable close) {
        this.evening = evening;
        this.close = close;
        Leaderboard board = evening.host().leaderboard();
        if (board.trophyWinners().isEmpty()) {
            podium.greet("Thanks for playing", "");
        } else {
            podium.honour(board.trophyWinners());
        }
        podium.focusable();
        Stack buttons = Stack.row(6)
                .with(Controls.button("Close", "Q", close))
                .spring()
                .with(
                        Controls.button("Home", "H", evening::goHome),
                        Controls.button("Rematch", "R", evening::rematch),
                        Controls.button("Another player", "Y", evening::anotherPlayer)
                                .primary());
        Stack card = Stack.column(10)
                .with(Controls.heading(
                        TITLE, evening.terms() + " · " + game().scoring().description()))
                .grow(new Scroller(LeaderboardRows.of(TITLE, board, true)))
                .with(buttons);
        this.body = podium.beside(card);
    }

    @Override
    public JComponent body() {
        return body;
    }

    /** Enter leads here from the salute, so more of it must press no button. */
    @Override
    public JComponent firstFocus() {
        return podium;
    }

    @Override
    public Game game() {
        return evening.setup().game();
    }

    @Override
    public void key(String key) {
        if (key.equalsIgnoreCase("q")) {
            close.run();
        } else if (key.equalsIgnoreCase("y")) {
            evening.anotherPlayer();
        } else if (key.equalsIgnoreCase("r")) {
            evening.rematch();
        } else if (key.equalsIgnoreCase("h")) {
            evening.goHome();
        }
    }
}
