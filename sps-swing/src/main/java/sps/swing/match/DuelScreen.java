package sps.swing.match;

import static java.util.stream.Collectors.joining;

import java.util.EnumMap;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import sps.core.play.Duel.Side;
import sps.core.play.Round;
import sps.core.rules.Shape;
import sps.swing.art.Arms;
import sps.swing.flow.DuelKeys;
import sps.swing.flow.MatchPresenter;
import sps.swing.screen.Screen;
import sps.swing.theme.Ink;
import sps.swing.theme.TextStyle;
import sps.swing.widget.Announcer;
import sps.swing.widget.Button;
import sps.swing.widget.Controls;
import sps.swing.widget.Stack;
import sps.swing.widget.Text;

/** Two people at one keyboard. Until both have chosen, all that shows is who has. */
public final class DuelScreen extends Screen {
    private final MatchPresenter match;
    private final BooleanSupplier animated;
    private final Stage stage = new Stage(1);
    private final Set<String> mouseUsers;
    private final Arms arms;
    private final Scoreboard scoreboard;
    private final Sidebar sidebar;
    private final Map<Side, Corner> corners = new EnumMap<>(Side.class);
    private final Stack bothCorners = Stack.row(12);
    private final Stack turn = Stack.column(0);
    private final Text tip = new Text("", TextStyle.BODY, Ink.MUTED).lines(1);
    private final Button leave = Controls.quietButton("Quit", "Esc", this::escape);

    /** Who has the buttons before them. */
    private @Nullable Side pointing;

    private @Nullable SecretPad pad;

    /** Takes the duel, and what says whether hands are animated just now. */
    public DuelScreen(MatchPresenter match, BooleanSupplier animated) {
        this.match = match;
        this.animated = animated;
        this.mouseUsers = match.evening().mouseUsers();
        this.arms = Sides.arms(match);
        this.scoreboard = new Scoreboard(match);
        this.sidebar = new Sidebar(match);
        for (Side side : Side.values()) {
            Corner corner = new Corner(match, side, () -> takeTurn(side));
            corners.put(side, corner);
            bothCorners.grow(corner);
        }
        stage.keepKeysUnspoken();
        leave.setRequestFocusEnabled(false);
        Stack commands = Stack.row(4).space(2).grow(tip).with(leave);
        // The corners stay beneath a turn, hidden, so that they follow the theme and the zoom.
        Stack floor = Stack.column(0).grow(bothCorners).grow(turn);
        Stack main = Stack.column(12)
                .with(scoreboard)
                .grow(stage, 10)
                .grow(floor, match.game().choices().size() <= 4 ? 6 : 7)
                .with(commands);
        fill(sidebar.beside(main), stage);
        onKey("ESCAPE", this::escape);
        if (!hasKeys()) {
            Controls.bind(stage, "ENTER", () -> takeTurn(awaited()));
        }
        showWaiting();
    }

    private boolean hasKeys() {
        return !DuelKeys.of(Side.FIRST, match.game()).isEmpty();
    }

    private Side awaited() {
        return match.sitting().hasChosen(Side.FIRST) ? Side.SECOND : Side.FIRST;
    }

    private static Side other(Side side) {
        return side == Side.FIRST ? Side.SECOND : Side.FIRST;
    }

    private void takeTurn(Side side) {
        mouseUsers.add(match.name(side));
        showPad(side);
        showFists("Look away, " + match.name(other(side)) + "!", match.name(side) + " is choosing.", "");
    }

    /** A pad that is up stays as it is, or its shapes would move under the pointer. */
    private void showPad(Side side) {
        if (side == pointing) {
            return;
        }
        pointing = side;
        Runnable refused = () -> showFists("Choose again", "That is not a shape here.", "");
        pad = new SecretPad(match.game(), Sides.colours(match, side), shape -> choose(side, shape), refused);
        leave.setText("Back");
        tip.say(match.name(side) + " is choosing. Look away, " + match.name(other(side)) + "!", Ink.TEXT);
        bothCorners.setVisible(false);
        turn.clear().grow(pad).setVisible(true);
    }

    /** Whoever chose by mouse last time gets the buttons unasked. */
    private void showFloor() {
        Stream.of(pointing, Side.FIRST, Side.SECOND)
                .filter(side ->
                        side != null && !match.sitting().hasChosen(side) && mouseUsers.contains(match.name(side)))
                .findFirst()
                .ifPresentOrElse(this::showPad, this::showCorners);
    }

    private void choose(Side side, Shape shape) {
        match.choose(side, shape, this::showRound, this::showWaiting);
    }

    private void showWaiting() {
        showFloor();
        if (pointing != null) {
            takeTurn(pointing);
        } else if (match.sitting().hasChosen(other(awaited()))) {
            showFists(match.name(other(awaited())) + " has chosen", "Your move, " + match.name(awaited()) + ".", "");
        } else if (hasKeys()) {
            String keys = Stream.of(Side.values())
                    .map(side -> match.name(side) + ": " + DuelKeys.inWords(side, match.game()) + ".")
                    .collect(joining(" "));
            showFists("Choose in secret", "Press one of your keys, in any order.", keys);
        } else {
            showFists("Choose in secret", "Take turns, while the other looks away.", "Enter starts a turn.");
        }
    }

    private void showFists(String title, String caption, String onlySpoken) {
        scoreboard.refresh(match.nextRound());
        arms.conceal(Stream.of(Side.values()).filter(match.sitting()::hasChosen).collect(Collectors.toSet()));
        stage.present(title, Ink.ON_STAGE, arms, caption);
        announce(title, caption, onlySpoken);
    }

    private void announce(String... news) {
        Announcer.announce(stage, news);
        if (pad == null || !pad.takeFocus(stage.getAccessibleContext().getAccessibleName())) {
            stage.requestFocusInWindow();
        }
    }

    private void showRound(Round round) {
        pointing = null;
        showFloor();
        scoreboard.refresh(round.number());
        sidebar.refresh();
        arms.reveal(round, animated.getAsBoolean());
        stage.present(round, match, arms);
        announce(stage.getAccessibleContext().getAccessibleName(), pointing == null ? "" : tip.getText());
    }

    private void showCorners() {
        pointing = null;
        pad = null;
        leave.setText("Quit");
        tip.say(
                hasKeys() ? "Cover your keys with your other hand." : "Enter starts the next person’s turn.",
                Ink.MUTED);
        corners.forEach((side, corner) -> corner.refresh(match.sitting().hasChosen(side)));
        turn.clear().setVisible(false);
        bothCorners.setVisible(true);
    }

    /** Q is not used, as it lies next to the first person's keys. */
    private void escape() {
        if (pointing != null) {
            Stream.of(Side.values()).forEach(side -> mouseUsers.remove(match.name(side)));
            showWaiting();
        } else {
            match.quit();
        }
    }

    @Override
    public void key(String typed, String place) {
        DuelKeys.Choice choice = DuelKeys.meant(typed, place, match.game()).orElse(null);
        if (choice != null) {
            mouseUsers.remove(match.name(choice.side()));
            choose(choice.side(), choice.shape());
        } else if (hasKeys() && pointing == null) {
            tip.say("That key plays nothing. You can use the mouse instead.", Ink.TEXT);
            Announcer.tell(tip.getText());
        }
    }

    @Override
    public boolean takesOneTap() {
        return true;
    }
}
