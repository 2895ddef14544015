package sps.swing.welcome;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import sps.core.game.Opponent;
import sps.core.host.Ladder;
import sps.core.host.Records;
import sps.core.host.Resumable;
import sps.core.host.Roster;
import sps.core.host.Setup;
import sps.core.records.NamedRules;
import sps.swing.flow.BackgroundFiles;
import sps.swing.flow.Errand;
import sps.swing.flow.Navigator;
import sps.swing.screen.Instructions;
import sps.swing.screen.Screen;
import sps.swing.widget.Stack;

/** The first screen: brief instructions, the form that starts an evening, and whatever waits to be continued. */
public final class WelcomeScreen extends Screen {
    private final Navigator navigator;
    private final BackgroundFiles files;
    private final Instructions instructions;
    private final SetupForm form;
    private final Stack waiting = Stack.column(0).pad(0, 10);
    private @Nullable Roster roster;

    /** Fills the form in from a set-up. What the ledger adds is read once the screen has appeared. */
    public WelcomeScreen(Setup setup, Navigator navigator) {
        this.navigator = navigator;
        this.files = navigator.files();
        this.instructions = new Instructions(setup);
        this.form = new SetupForm(setup, navigator, this::follow);
        waiting.setVisible(false);
        Stack card = Stack.column(8).card().pad(12, 12).with(waiting).grow(form);
        fill(instructions.beside(card), form.firstField());
        onKey("ENTER", form::start);
        form.refresh();
    }

    @Override
    public void appeared() {
        // Trouble with the ledger is told once, when a match cannot be kept, and on the players' page.
        files.send(Records::roster, this::learn, unreadable -> {});
        form.readSavedTables();
    }

    @Override
    public void offer(NamedRules table) {
        form.select(table);
    }

    private void learn(Roster read) {
        roster = read;
        form.learn(read);
        form.refresh();
    }

    private void follow(Setup setup) {
        instructions.explain(setup);
        Roster known = roster;
        if (known != null) {
            String name = form.firstField().getText();
            List<Opponent> beaten = known.find(name).map(Ladder::beatenBy).orElse(List.of());
            form.markBeaten(beaten.stream().map(Opponent::spec).toList());
            // A continued match is stored again, which a run that keeps nothing must not do.
            files.work(
                    () -> known.latest(name).or(() -> known.latest("")).filter(match -> setup.isSaved()),
                    this::offerToContinue,
                    navigator::warn);
        }
    }

    private void offerToContinue(Optional<Resumable> found) {
        waiting.clear().setVisible(found.isPresent());
        found.ifPresent(left -> waiting.with(new ContinueRow(left, navigator, () -> dismiss(left))));
    }

    private void dismiss(Resumable unwanted) {
        firstFocus().requestFocusInWindow();
        Errand<Roster> dismissing = records -> {
            records.dismiss(unwanted);
            return records.roster();
        };
        files.send(dismissing, this::learn, navigator::warn);
    }

    /** Returns what the form asks for just now. */
    public Setup setup() {
        return form.read();
    }
}
