package sps.swing.screen;

import java.util.List;
import javax.swing.JComponent;
import sps.core.game.Game;
import sps.core.game.Standing;
import sps.core.host.Host;
import sps.core.host.Leaderboard;
import sps.swing.flow.Evening;
import sps.swing.theme.Ink;
import sps.swing.widget.Controls;
import sps.swing.widget.RowTable;
import sps.swing.widget.RowTable.Column;
import sps.swing.widget.Scroller;
import sps.swing.widget.Stack;
import sps.wording.Phrases;

/** The final table of a contest, with the best and the worst marked. */
public final class StandingsScreen implements Screen {
    private static final String TITLE = "Final table";

    private final Evening evening;
    private final Runnable close;
    private final Podium podium = new Podium();
    private final Stack body;

    /** Takes the evening, and what closes the window. */
    public StandingsScreen(Evening evening, Runnable close) {
        this.evening = evening;
        this.close = close;
        Host host = evening.host();
        RowTable<?> table = host.setup().isDuel() ? PeopleRows.of(TITLE, Leaderboard.of(host)) : scores(host);
        if (host.trophyWinners().isEmpty()) {
            podium.greet("Thanks for playing", "");
        } else {
            podium.honour(host.trophyWinners());
        }
        podium.focusable();
        Stack buttons = Stack.row(6)
                .with(Controls.button("Close", "Q", close))
                .spring()
                .with(
                        Controls.button("Home", "H", evening::goHome),
                        Controls.button("Another player", "Y", evening::anotherPlayer)
                                .primary());
        Stack card = Stack.column(10)
                .with(Controls.heading(
                        TITLE, evening.terms() + " · " + game().scoring().description()))
                .grow(new Scroller(table))
                .with(buttons);
        this.body = podium.beside(card);
    }

    private static RowTable<Standing> scores(Host host) {
        boolean marked = host.marksBestAndWorst();
        RowTable<Standing> table = new RowTable<>(
                TITLE,
                List.of(
                        Column.figures(
                                "Rank",
                                48,
                                row -> row.rank().isPresent() ? row.rank().getAsInt() : "–"),
                        Column.words("Player", 0, Standing::name),
                        Column.figures("Score", 58, row -> row.score().points()),
                        Column.figures(host.setup().opponentName().label(), 90, row -> row.score()
                                .opponentPoints()),
                        Column.pills(
                                "Standing",
                                104,
                                row -> row.result().isEmpty() ? "unfinished" : marked ? Phrases.mark(row) : "",
                                row -> row.isBest() ? Ink.WIN : row.isWorst() ? Ink.LOSS : Ink.MUTED)));
        table.fill(host.standings());
        return table;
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
        return evening.game();
    }

    @Override
    public void key(String key) {
        if (key.equalsIgnoreCase("q")) {
            close.run();
        } else if (key.equalsIgnoreCase("y")) {
            evening.anotherPlayer();
        } else if (key.equalsIgnoreCase("h")) {
            evening.goHome();
        }
    }
}
