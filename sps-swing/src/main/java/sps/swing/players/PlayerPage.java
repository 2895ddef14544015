package sps.swing.players;

import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.JComponent;
import javax.swing.JTextField;
import sps.core.host.PlayerRecord;
import sps.swing.flow.BackgroundFiles;
import sps.swing.flow.Wording;
import sps.swing.review.ReviewView;
import sps.swing.screen.Screen;
import sps.swing.theme.Ink;
import sps.swing.theme.TextStyle;
import sps.swing.widget.Announcer;
import sps.swing.widget.Button;
import sps.swing.widget.Controls;
import sps.swing.widget.Scroller;
import sps.swing.widget.Stack;
import sps.swing.widget.Text;
import sps.wording.Phrases;

/** One person: their review and results, and the means to mend their name or forget them. */
final class PlayerPage extends Screen {
    private final String name;
    private final BackgroundFiles files;
    private final Runnable leave;
    private final Consumer<Optional<String>> changed;
    private final Results results;
    private final Stack foot = Stack.column(8);
    private final Text trouble = new Text("", TextStyle.SMALL, Ink.LOSS).lines(4);
    private boolean asking;

    /** Takes what leaves the page, and what is told the new name, or no name if the person has been forgotten. */
    PlayerPage(PlayerRecord player, BackgroundFiles files, Runnable leave, Consumer<Optional<String>> changed) {
        this.name = player.name();
        this.files = files;
        this.leave = leave;
        this.changed = changed;
        this.results = new Results(player);
        ReviewView view = new ReviewView();
        Text title = new Text(name, TextStyle.TITLE, Ink.TEXT).centred().lines(1);
        Stack content = view.beside(Stack.column(8)
                .with(title)
                .grow(new Scroller(Stack.column(12)
                        .with(
                                results,
                                view.findings(),
                                new Text(
                                        "The Rival learns from these matches. Forget ends that.",
                                        TextStyle.SMALL,
                                        Ink.MUTED))))
                .with(foot));
        fill(content, results);
        offerActions();
        files.work(() -> player.bothSides(), sides -> view.present(name, sides, true), view::explain);
    }

    private void offerActions() {
        fillFoot(
                false,
                results,
                Stack.row(2)
                        .stretch(new Button("Rename", this::askForName), 1)
                        .stretch(new Button("Forget", this::askToForget), 1)
                        .stretch(new Button("Back", leave), 1));
    }

    private void askForName() {
        JTextField field = Controls.field("New name", name, "");
        Runnable rename = () -> files.readRoster(
                roster -> {
                    String typed = field.getText();
                    roster.mergedBy(name, typed)
                            .ifPresentOrElse(other -> askToMerge(other.name(), typed), () -> rename(typed));
                },
                this::complain);
        field.addActionListener(event -> rename.run());
        field.selectAll();
        Stack answers = Stack.row(2)
                .grow(new Button("Cancel", this::offerActions))
                .grow(new Button("Rename", rename).primary());
        fillFoot(
                true,
                field,
                question("A new name", "It changes in the hall of fame too.", field)
                        .with(field, trouble, answers));
    }

    private void rename(String typed) {
        files.rename(name, typed, mended -> changed.accept(Optional.of(mended)), this::complain);
    }

    private void askToMerge(String other, String typed) {
        askFirst(
                "Merge with " + other + "?",
                Phrases.merging(name, other),
                new Button("Merge for good", () -> rename(typed)));
    }

    private void askToForget() {
        askFirst(
                "Forget " + name + "?",
                "Their matches and their places in the hall of fame go, and the Rival forgets them. This cannot be undone.",
                new Button(
                        "Forget for good",
                        () -> files.forget(name, () -> changed.accept(Optional.empty()), this::complain)));
    }

    private void askFirst(String title, String loss, Button goAhead) {
        Button keep = new Button("Keep", this::offerActions).primary();
        fillFoot(
                true,
                keep,
                question(title, loss, keep)
                        .with(trouble, Stack.row(2).stretch(goAhead, 1).stretch(keep, 1)));
    }

    private static Stack question(String title, String note, JComponent answeredIn) {
        answeredIn.getAccessibleContext().setAccessibleDescription(title + " " + note);
        return Stack.column(6)
                .washed()
                .pad(10, 10)
                .with(new Text(title, TextStyle.STRONG, Ink.TEXT), new Text(note, TextStyle.SMALL, Ink.MUTED));
    }

    private void fillFoot(boolean isQuestion, JComponent focus, JComponent content) {
        asking = isQuestion;
        trouble.setVisible(false);
        foot.clear().with(content);
        focus.requestFocusInWindow();
    }

    private void complain(String cause) {
        trouble.setText(Wording.problem(cause));
        trouble.setVisible(true);
        Announcer.announce(trouble, trouble.getText());
    }

    @Override
    public boolean stepBack() {
        boolean wasAsking = asking;
        if (wasAsking) {
            offerActions();
        }
        return wasAsking;
    }
}
