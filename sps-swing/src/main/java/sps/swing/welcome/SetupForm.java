package sps.swing.welcome;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.JComponent;
import javax.swing.JTextField;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;
import sps.core.host.Setup;
import sps.core.host.Setup.Part;
import sps.core.records.NamedRules;
import sps.core.records.shelf.RuleFile;
import sps.swing.flow.Navigator;
import sps.swing.flow.OpponentWording;
import sps.swing.flow.TableFiles;
import sps.swing.flow.Wording;
import sps.swing.screen.NameField;
import sps.swing.theme.Ink;
import sps.swing.theme.TextStyle;
import sps.swing.widget.Button;
import sps.swing.widget.Controls;
import sps.swing.widget.Scroller;
import sps.swing.widget.Stack;
import sps.swing.widget.Text;
import sps.wording.RuleWording;

/** The questions of the welcome screen: who is playing, against whom, and the options that fold away. */
final class SetupForm extends Stack {
    /** How much taller the tiles may grow, together, in a tall window. */
    private static final int TILES_GROWTH = 140;

    private final TableFiles files;
    private final Navigator navigator;
    private final Consumer<Setup> changed;
    private final NameField name;
    private final OpponentPicker opponent;
    private final NameField friend;
    private final Text note = new Text("", TextStyle.SMALL, Ink.MUTED).lines(5);
    private final Text guess = new Text("", TextStyle.SMALL, Ink.TEXT).lines(6);
    private final Stack guessRow =
            Stack.row(8).washed().centred().pad(6, 10).grow(guess).with(new Button("Reverse", this::reverseGuesses));
    private final Stack fold = Stack.column(0);
    private Terms firstTerms;
    private @Nullable MoreOptions more;
    private @Nullable List<String> known;

    SetupForm(Setup first, TableFiles files, Navigator navigator, Consumer<Setup> changed) {
        super(Axis.COLUMN, 6);
        this.files = files;
        this.navigator = navigator;
        this.changed = changed;
        this.firstTerms = Terms.of(first);
        this.name = new NameField("Name", first.typed(Part.NAME).orElse(""), "Player 1");
        this.friend = new NameField("Friend’s name", first.typed(Part.VERSUS).orElse(""), "Your friend’s name");
        this.opponent = new OpponentPicker(first, this::tilePicked);
        fold.setVisible(false);
        pad(0, 10)
                .spring()
                .with(new Text("Welcome! Who is playing?", TextStyle.TITLE, Ink.TEXT).lines(1), name)
                .spring();
        with(new Text("Against whom?", TextStyle.HEADING, Ink.TEXT)).stretch(opponent, 6, TILES_GROWTH);
        with(friend).spring().with(fold);
        Scroller.followFocus(this);
        Controls.onEdit(name.field(), this::refresh);
        Controls.onEdit(friend.field(), this::refresh);
    }

    private void tilePicked() {
        firstTerms = firstTerms.withoutOpponent();
        if (more != null) {
            more.dropOpponent();
        }
        refresh();
        if (friend.isVisible()) {
            reveal(friend);
        }
    }

    private Terms terms() {
        return more == null ? firstTerms : more.read();
    }

    Setup read() {
        Setup setup = opponent.spec().map(terms()::against).orElseGet(() -> terms().versus(
                        friend.field().getText()));
        return setup.with(Part.NAME, name.field().getText());
    }

    /** Brings the notes up to date. Problems are explained as they are typed, and go when they are put right. */
    void refresh() {
        Setup setup = read();
        Map<Part, String> problems = setup.problems();
        opponent.mark(terms().opponent().isEmpty());
        name.complain(Wording.problem(problems.getOrDefault(Part.NAME, "")));
        friend.complain(Wording.problem(problems.getOrDefault(Part.VERSUS, "")));
        friend.setVisible(setup.isDuel());
        List<String> notes = new ArrayList<>();
        if (!problems.containsKey(Part.OPPONENT)) {
            OpponentWording.memory(setup).ifPresent(notes::add);
            if (!terms().opponent().isEmpty()) {
                notes.add(OpponentWording.title(setup) + ". " + setup.opponent().description());
            }
        }
        Optional<RuleFile> guessed = setup.table().flatMap(files::guessedIn);
        guessed.ifPresent(file -> guess.setText(RuleWording.notice(file)));
        guessRow.setVisible(guessed.isPresent());
        notes.add(isUnfolded() ? "" : Terms.unusualIn(setup));
        note.setText(String.join("\n", notes).strip());
        note.setVisible(!note.getText().isEmpty());
        if (more != null) {
            more.explain(setup, problems);
        }
        changed.accept(setup);
    }

    /** Offers the known names, and fills in the last one where nobody has given a name, or that name has gone. */
    void learn(List<String> names) {
        String typed = name.field().getText();
        boolean replace = known == null ? typed.isEmpty() : hasGone(typed, names);
        if (hasGone(friend.field().getText(), names)) {
            friend.field().setText("");
        }
        known = names;
        name.offer(names);
        friend.offer(names);
        if (replace) {
            name.field()
                    .setText(names.stream()
                            .filter(last -> !last.equals(friend.field().getText()))
                            .findFirst()
                            .orElse(""));
            name.field().selectAll();
        }
    }

    private boolean hasGone(String person, List<String> names) {
        return known != null && known.contains(person) && !names.contains(person);
    }

    boolean isUnfolded() {
        return fold.isVisible();
    }

    private MoreOptions more() {
        if (more == null) {
            more = new MoreOptions(firstTerms, files, navigator, this::refresh);
            fold.with(more);
            Scroller.followFocus(more);
            more.readSavedTables();
        }
        return more;
    }

    void select(NamedRules table) {
        more().select(table);
    }

    /** A page above the form may have saved or deleted one. */
    void readSavedTables() {
        if (more != null
                || firstTerms
                        .table()
                        .filter(table -> !RuleWording.isBuiltIn(table))
                        .isPresent()) {
            more().readSavedTables();
        }
    }

    private void reverseGuesses() {
        terms().table()
                .flatMap(files::guessedIn)
                .ifPresent(file -> files.reverse(
                        file,
                        this::select,
                        cause -> guess.setText("It cannot be reversed. " + Wording.problem(cause))));
    }

    void unfold(boolean open) {
        more();
        fold.setVisible(open);
        refresh();
        reveal(open ? fold : name);
    }

    /** Scrolls to a part, once it has been laid out. */
    private void reveal(JComponent part) {
        SwingUtilities.invokeLater(() -> scrollRectToVisible(part.getBounds()));
    }

    void focus(Part part) {
        if (part == Part.NAME || part == Part.VERSUS) {
            NameField wrong = part == Part.NAME ? name : friend;
            wrong.field().requestFocusInWindow();
            reveal(wrong);
        } else {
            unfold(true);
            more().focus(part);
        }
    }

    /** What is in force, in a line or two. It is for the screen to place, where it cannot scroll away. */
    Stack notes() {
        return Stack.column(4).pad(0, 10).with(guessRow, note);
    }

    JTextField firstField() {
        return name.field();
    }
}
