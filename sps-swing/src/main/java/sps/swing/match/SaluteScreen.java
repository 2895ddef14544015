package sps.swing.match;

import java.util.Locale;
import javax.swing.JComponent;
import sps.core.game.Game;
import sps.swing.art.Arms;
import sps.swing.flow.Evening;
import sps.swing.flow.MatchPresenter;
import sps.swing.flow.Wording;
import sps.swing.screen.Screen;
import sps.swing.theme.Ink;
import sps.swing.theme.TextStyle;
import sps.swing.widget.Controls;
import sps.swing.widget.Stack;
import sps.swing.widget.Text;

/** The end of a match: the last hands, the salute, and the question of another player. */
public final class SaluteScreen implements Screen {
    private static final String QUESTION = "Another player?";

    private final Evening evening;
    private final Stage stage = new Stage(2);
    private final Stack body;

    /** Takes a match that is over. */
    public SaluteScreen(MatchPresenter match, boolean animated) {
        this.evening = match.evening();
        Arms arms = new Arms();
        match.lastRound().ifPresent(round -> {
            arms.reveal(round, animated);
            match.result().ifPresent(arms::celebrate);
        });
        String salute = Wording.salute(match);
        String last = match.lastRound()
                .map(round -> "Last round: " + Wording.reason(round))
                .orElse("");
        stage.present(salute, Ink.GOLD, arms, last);
        Controls.named(stage, String.join("\n", salute, Wording.spoken(match), last, QUESTION + " Y or N."));
        Controls.bind(stage, JComponent.WHEN_FOCUSED, "ENTER", evening::noMorePlayers);
        Stack question = Stack.row(8)
                .card()
                .pad(16, 20)
                .grow(new Text(QUESTION, TextStyle.HEADING, Ink.TEXT))
                .with(
                        Controls.button("Yes", "Y", evening::anotherPlayer),
                        Controls.button("No, show the table", "N", evening::noMorePlayers)
                                .primary());
        Stack main = Stack.column(12).with(new Scoreboard(match)).grow(stage).with(question);
        this.body = Stack.row(12).grow(main).fixed(new Sidebar(match), Sidebar.WIDTH);
    }

    @Override
    public JComponent body() {
        return body;
    }

    @Override
    public JComponent firstFocus() {
        return stage;
    }

    @Override
    public Game game() {
        return evening.game();
    }

    @Override
    public void key(String key) {
        switch (key.toLowerCase(Locale.ROOT)) {
            case "y" -> evening.anotherPlayer();
            case "n" -> evening.noMorePlayers();
            default -> {}
        }
    }
}
