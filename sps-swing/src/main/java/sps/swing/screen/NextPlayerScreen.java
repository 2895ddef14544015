package sps.swing.screen;

import java.util.List;
import javax.swing.JComponent;
import javax.swing.JTextField;
import sps.core.game.Game;
import sps.core.game.Standing;
import sps.core.host.OpponentName;
import sps.swing.flow.Evening;
import sps.swing.flow.Wording;
import sps.swing.widget.Button;
import sps.swing.widget.Controls;
import sps.swing.widget.FormRow;
import sps.swing.widget.Scroller;
import sps.swing.widget.Stack;
import sps.swing.widget.Table;
import sps.swing.widget.Table.Column;

/** Asks for the name of the next player, beside the same instructions that the first one had. */
public final class NextPlayerScreen implements Screen {
    private final Evening evening;
    private final JTextField name;
    private final FormRow row;
    private final Stack body;

    /** Takes the evening that the player will join. */
    public NextPlayerScreen(Evening evening) {
        this.evening = evening;
        this.name = Controls.field("Name", "", evening.nameIfBlank());
        this.row = new FormRow("Name", name, name);
        name.addActionListener(event -> start());
        Table<Standing> soFar = new Table<>(
                "Players so far",
                List.of(
                        Column.words("So far", 0, Standing::name),
                        Column.figures(
                                "Score",
                                100,
                                player -> player.result().isPresent()
                                        ? player.score().points() + " – "
                                                + player.score().opponentPoints()
                                        : Wording.mark(player))));
        soFar.fill(evening.standings());
        Stack buttons = Stack.row(6)
                .spring()
                .with(
                        Controls.button("Show the table", "Esc", evening::noMorePlayers),
                        new Button("Play", this::start).primary());
        Stack card = Stack.column(20)
                .card()
                .pad(18, 24)
                .with(
                        Controls.heading(
                                "Who is next?",
                                OpponentName.computer().startingSentence() + " carries on where it left off."),
                        row)
                .grow(new Scroller(soFar))
                .with(buttons);
        this.body = new Instructions(evening.game()).beside(card);
        Controls.bind(body, JComponent.WHEN_IN_FOCUSED_WINDOW, "ESCAPE", evening::noMorePlayers);
    }

    private void start() {
        evening.admit(name.getText()).ifPresent(problem -> {
            row.complain(problem);
            row.takeFocus();
        });
    }

    @Override
    public JComponent body() {
        return body;
    }

    @Override
    public JComponent firstFocus() {
        return name;
    }

    @Override
    public Game game() {
        return evening.game();
    }
}
