package sps.swing.players;

import java.util.function.Consumer;
import javax.swing.JComponent;
import javax.swing.JTextField;
import sps.core.host.PlayerRecord;
import sps.swing.flow.BackgroundFiles;
import sps.swing.flow.Errand;
import sps.swing.flow.Navigator;
import sps.swing.review.ReviewView;
import sps.swing.screen.Note;
import sps.swing.screen.Screen;
import sps.swing.theme.TextStyle;
import sps.swing.widget.Button;
import sps.swing.widget.Controls;
import sps.swing.widget.Scroller;
import sps.swing.widget.Stack;
import sps.swing.widget.Text;
import sps.wording.Phrases;

/** One person: their review and results, and the means to mend their name or forget them. */
final class PlayerPage extends Screen {
    private final String name;
    private final Navigator navigator;
    private final BackgroundFiles files;
    private final Consumer<String> changed;
    private final Results results;
    private final Stack foot = Stack.column(8);

    /** Takes what is told the name once it has been mended, or forgotten. */
    PlayerPage(PlayerRecord player, Navigator navigator, Consumer<String> changed) {
        this.name = player.name();
        this.navigator = navigator;
        this.files = navigator.files();
        this.changed = changed;
        this.results = new Results(player);
        ReviewView view = new ReviewView();
        Text title = new Text(name, TextStyle.TITLE).centred().lines(1);
        Text memory = new Text("The Rival learns from these matches. Forget ends that.", TextStyle.SMALL);
        Scroller findings = new Scroller(Stack.column(12).with(results, view.findings(), memory));
        fill(view.beside(Stack.column(8).with(title).grow(findings).with(foot)), results);
        offerActions();
        files.work(player::bothSides, sides -> view.present(name, sides, true), view::explain);
    }

    private void offerActions() {
        Stack actions = Stack.row(2)
                .stretch(new Button("Rename", this::askForName))
                .stretch(new Button("Forget", this::askToForget))
                .stretch(new Button("Back", navigator::back));
        foot.clear().with(actions);
        results.requestFocusInWindow();
    }

    private void askForName() {
        JTextField field = Controls.field("New name", name, "");
        Note trouble = new Note();
        Runnable rename = () -> rename(field.getText(), trouble);
        Text title = new Text("A new name", TextStyle.STRONG);
        Text note = new Text("It changes in the hall of fame too.", TextStyle.SMALL);
        Stack answers = Stack.row(2)
                .grow(new Button("Cancel", this::offerActions))
                .grow(new Button("Rename", rename).primary());
        Stack form = Stack.column(6).washed().pad(10, 10).with(title, note, field, trouble, answers);
        Controls.bind(form, JComponent.WHEN_ANCESTOR_OF_FOCUSED_COMPONENT, "ESCAPE", this::offerActions);
        foot.clear().with(form);
        field.getAccessibleContext().setAccessibleDescription(title.getText() + " " + note.getText());
        field.addActionListener(event -> rename.run());
        field.selectAll();
        field.requestFocusInWindow();
    }

    private void rename(String typed, Note trouble) {
        Errand<String> rename = records -> records.rename(name, typed);
        Consumer<PlayerRecord> askToMerge = other -> {
            if (isOpen()) {
                offerActions();
                askFirst("Merge with " + other.name() + "? " + Phrases.merging(name, other.name()), "Merge", rename);
            }
        };
        files.send(
                records -> records.roster().mergedBy(name, typed),
                other -> other.ifPresentOrElse(askToMerge, () -> files.send(rename, changed, trouble::announce)),
                trouble::announce);
    }

    private void askToForget() {
        String loss = "Their matches and their places in the hall of fame go, and the Rival forgets them.";
        askFirst("Forget " + name + "? " + loss + " This cannot be undone.", "Forget", records -> {
            records.forget(name);
            return name;
        });
    }

    private void askFirst(String question, String verb, Errand<String> change) {
        navigator.ask(question, verb + " for good", () -> files.send(change, changed, navigator::warn));
    }
}
