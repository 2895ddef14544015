package sps.swing.match;

import java.awt.KeyboardFocusManager;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import javax.swing.JComponent;
import javax.swing.JTextField;
import org.jspecify.annotations.Nullable;
import sps.core.host.Typed;
import sps.core.play.Round;
import sps.core.rules.Shape;
import sps.swing.art.Arms;
import sps.swing.art.HandColours;
import sps.swing.flow.MatchPresenter;
import sps.swing.flow.Wording;
import sps.swing.screen.Screen;
import sps.swing.theme.Ink;
import sps.swing.widget.Announcer;
import sps.swing.widget.Controls;
import sps.swing.widget.Scroller;
import sps.swing.widget.Stack;
import sps.wording.MatchCommand;

/** A match in play: the scores, the hands, the shapes to choose from and the rounds so far. */
public final class PlayScreen extends Screen {
    private final MatchPresenter match;
    private final BooleanSupplier animated;
    private final Stage stage = new Stage(1);
    private final Arms arms = new Arms(HandColours.PLAYER, HandColours.COMPUTER);
    private final Scoreboard scoreboard;
    private final Sidebar sidebar;
    private final ShapePad pad;
    private final JTextField finder = Controls.field("Shape to play", "", "Type a shape, then Enter");
    private @Nullable Round shown;

    /** Takes the match, and what says whether hands are animated just now. */
    public PlayScreen(MatchPresenter match, BooleanSupplier animated) {
        this.match = match;
        this.animated = animated;
        this.scoreboard = new Scoreboard(match);
        this.sidebar = new Sidebar(match);
        this.pad = new ShapePad(match.game().choices(), HandColours.PLAYER, false, this::play);
        Stack main = Stack.column(12)
                .with(scoreboard)
                .grow(stage, pad.isGrid() ? 10 : 15)
                .grow(pad.isGrid() ? new Scroller(pad) : pad, 7)
                .with(commands());
        // Where some shapes have no key, letters spell a name, and must not each play a round.
        boolean allHaveKeys =
                match.game().choices().stream().allMatch(shape -> shape.key().isPresent());
        fill(sidebar.beside(main), allHaveKeys ? stage : finder);
        for (String arrow : new String[] {"LEFT", "RIGHT", "DOWN"}) {
            Controls.bind(stage, arrow, () -> pad.move(0));
        }
        Controls.bind(finder, "UP", () -> pad.move(0));
        onKey("ESCAPE", this::showHands);
        scoreboard.refresh(match.nextRound());
        showHands();
    }

    private JComponent commands() {
        Stack row = Stack.row(4);
        if (pad.isGrid()) {
            Controls.onEdit(finder, () -> pad.filter(finder.getText()));
            finder.addActionListener(event -> {
                String typed = finder.getText();
                finder.setText("");
                enter(typed);
            });
            row.grow(finder);
        }
        row.with(command("Statistics", MatchCommand.STATISTICS), command("Help", MatchCommand.HELP));
        if (!pad.isGrid()) {
            row.spring();
        }
        return row.with(command(match.game().scoring().endsByQuitting() ? "Finish" : "Quit", MatchCommand.QUIT));
    }

    private JComponent command(String label, MatchCommand command) {
        JComponent button = Controls.quietButton(label, command.key(), () -> enter(command.key()));
        button.setRequestFocusEnabled(false);
        return button;
    }

    private void showHands() {
        if (shown != null) {
            stage.present(shown, match, arms);
            return;
        }
        String title = match.lastRound().isEmpty()
                ? match.sitting().opponent().startingSentence() + " has chosen. Your turn!"
                : "Welcome back. Your turn!";
        present(new Scene(title, arms, Wording.howToChoose(match.game()), ""), Ink.ON_STAGE);
    }

    private void present(Scene scene, Ink ink) {
        stage.present(scene.title(), ink, scene.picture(), scene.caption());
        Announcer.announce(stage, scene.title(), scene.inWords(), scene.caption());
    }

    private void play(Shape shape) {
        match.play(shape, this::showRound);
    }

    private void showRound(Round round) {
        shown = round;
        scoreboard.refresh(round.number());
        sidebar.refresh();
        arms.reveal(round, animated.getAsBoolean());
        showHands();
    }

    private void showAside(Scene scene) {
        present(scene, Ink.ON_STAGE);
        stage.offerBack(this::showHands);
    }

    /** Acts on a key, or on a whole word. */
    private void enter(String typed) {
        // In the list of rounds, a screen reader would follow its row and say nothing of the result.
        if (KeyboardFocusManager.getCurrentKeyboardFocusManager().getFocusOwner() instanceof RoundList) {
            stage.requestFocusInWindow();
        }
        Optional<MatchCommand> command = MatchCommand.of(typed);
        Optional<Shape> shape = match.game().rules().find(typed);
        if (command.isPresent()) {
            switch (command.get()) {
                case STATISTICS -> showAside(Scene.statistics(match));
                case HELP -> showAside(Scene.help(match.game()));
                case QUIT -> match.quit();
            }
        } else if (shape.isPresent()) {
            play(shape.get());
        } else if (!Typed.trim(typed).isEmpty()) {
            present(new Scene("Choose again", arms, Wording.refusal(typed, match.game()), ""), Ink.GOLD);
        }
    }

    @Override
    public void key(String typed, String place) {
        enter(match.game().rules().find(typed).isPresent() ? typed : inLatin(typed, place));
    }
}
