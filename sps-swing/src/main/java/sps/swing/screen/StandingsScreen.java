package sps.swing.screen;

import java.util.List;
import javax.swing.JButton;
import javax.swing.JComponent;
import sps.core.game.Game;
import sps.core.game.Standing;
import sps.core.host.OpponentName;
import sps.swing.flow.Evening;
import sps.swing.flow.Wording;
import sps.swing.theme.Ink;
import sps.swing.widget.Button;
import sps.swing.widget.Controls;
import sps.swing.widget.Scroller;
import sps.swing.widget.Stack;
import sps.swing.widget.Table;
import sps.swing.widget.Table.Column;

/** The final table of a contest, with the best and the worst marked. */
public final class StandingsScreen implements Screen {
    private final Evening evening;
    private final Runnable close;
    private final JButton newGame;
    private final Stack body;

    /** Takes the evening, and what closes the window. */
    public StandingsScreen(Evening evening, Runnable close) {
        this.evening = evening;
        this.close = close;
        this.newGame = new Button("New game", evening::newGame).primary();
        List<Standing> standings = evening.standings();
        Table<Standing> table = table();
        table.fill(standings);
        Podium podium = new Podium();
        podium.honour(
                standings.stream().filter(Standing::isBest).map(Standing::name).toList());
        newGame.getAccessibleContext().setAccessibleDescription(podium.inWords());
        Stack card = Stack.column(10)
                .with(Controls.heading(
                        "Final table",
                        evening.terms() + " · " + game().scoring().description()))
                .grow(new Scroller(table))
                .with(Stack.row(6).spring().with(Controls.button("Close", "Q", close), newGame));
        this.body = podium.beside(card);
    }

    private static Table<Standing> table() {
        return new Table<>(
                "Final table",
                List.of(
                        Column.figures(
                                "Rank",
                                48,
                                row -> row.rank().isPresent() ? row.rank().getAsInt() : "–"),
                        Column.words("Player", 0, Standing::name),
                        Column.figures("Score", 58, row -> row.score().points()),
                        Column.figures(OpponentName.computer().label(), 78, row -> row.score()
                                .opponentPoints()),
                        Column.pills(
                                "Standing",
                                130,
                                Wording::mark,
                                row -> row.isBest() ? Ink.WIN : row.isWorst() ? Ink.LOSS : Ink.MUTED)));
    }

    @Override
    public JComponent body() {
        return body;
    }

    @Override
    public JComponent firstFocus() {
        return newGame;
    }

    @Override
    public Game game() {
        return evening.game();
    }

    @Override
    public void key(String key) {
        if (key.equalsIgnoreCase("q")) {
            close.run();
        }
    }
}
