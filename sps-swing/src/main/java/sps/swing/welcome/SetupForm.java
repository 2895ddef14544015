package sps.swing.welcome;

import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import javax.swing.JComponent;
import javax.swing.JTextField;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;
import sps.core.game.PlayerNames;
import sps.core.host.Roster;
import sps.core.host.Setup;
import sps.core.host.Setup.Part;
import sps.core.host.Typed;
import sps.core.records.NamedRules;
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
    private final Stack forFriends = Stack.column(4).pad(0, 10);
    private final Text note = new Text("", TextStyle.SMALL, Ink.MUTED).lines(5);
    private final Text guess = new Text("", TextStyle.SMALL, Ink.TEXT).lines(6);
    private final Stack guessRow =
            Stack.row(8).washed().centred().pad(6, 10).grow(guess).with(new Button("Reverse", this::reverseGuesses));
    private final Stack fold = Stack.column(0);
    private final Terms firstTerms;
    private @Nullable MoreOptions more;
    private @Nullable List<String> known;

    SetupForm(Setup first, TableFiles files, Navigator navigator, Consumer<Setup> changed) {
        super(Axis.COLUMN, 6);
        this.files = files;
        this.navigator = navigator;
        this.changed = changed;
        this.firstTerms = Terms.of(first);
        this.name = new NameField("Name", first.typed(Part.NAME).orElse(""), "Player 1");
        this.friend = new NameField("Friend’s name", first.typed(Part.VERSUS).orElse(""), "A friend’s name");
        this.opponent = new OpponentPicker(first, this::refresh, this::showFriends);
        fold.setVisible(false);
        Stack choices =
                Stack.column(6).pad(0, 10).stretch(opponent, 1, TILES_GROWTH).with(fold);
        // The fields for names stay in view, however far the rest is scrolled.
        with(Stack.column(6)
                .pad(4, 10)
                .with(new Text("Welcome! Who is playing?", TextStyle.TITLE, Ink.TEXT).lines(1), name));
        grow(new Scroller(choices))
                .with(forFriends.with(friend, new Button("A party or a knockout…", this::setUpAParty)));
        Scroller.followFocus(choices);
        Controls.onEdit(name.field(), this::refresh);
        // A field would turn the line breaks of a pasted column into spaces.
        friend.field().getDocument().putProperty("filterNewlines", false);
        Controls.onEdit(friend.field(), () -> {
            if (friend.field().getText().contains("\n")) {
                SwingUtilities.invokeLater(this::takeAColumn);
            } else {
                refresh();
            }
        });
    }

    /** Arrow keys must be able to pass the tile, so only a click moves on to the field. */
    private void showFriends(boolean clicked) {
        if (clicked) {
            friend.field().requestFocusInWindow();
        }
    }

    /** Whoever pastes a list is organising, and plays only if they are on it. */
    private void takeAColumn() {
        String pasted = friend.field().getText();
        boolean isAColumn = pasted.strip().contains("\n");
        friend.field().setText(isAColumn ? "" : pasted.strip());
        if (isAColumn) {
            navigator.showPartySetup(terms().versus(""), List.of(), pasted, false);
        }
    }

    boolean hasSeveralFriends() {
        return opponent.spec().isEmpty() && friend.field().getText().matches(".*[,，、].*\\S.*");
    }

    /** Takes along whoever has been named here. */
    void setUpAParty() {
        String friends = friend.field().getText();
        String own = Typed.trim(name.field().getText());
        navigator.showPartySetup(
                terms().versus(""), own.isEmpty() || friends.isBlank() ? List.of() : List.of(own), friends, false);
    }

    private Terms terms() {
        return more == null ? firstTerms : more.read();
    }

    Setup read() {
        Setup setup = opponent.spec()
                .map(terms()::against)
                .orElseGet(() -> terms().versus(friend.field().getText()));
        return setup.with(Part.NAME, name.field().getText());
    }

    /** Brings the notes up to date. Problems are explained as they are typed, and go when they are put right. */
    void refresh() {
        Setup setup = read();
        Map<Part, String> problems = new TreeMap<>(setup.problems());
        problems.keySet().removeIf(part -> part == Part.VERSUS && hasSeveralFriends());
        Function<Part, String> problem = part -> Wording.problem(problems.getOrDefault(part, ""));
        List<String> names = known == null ? List.of() : known;
        name.offer(names, setup.isDuel() ? List.of(friend.field().getText()) : List.of());
        name.complain(problem.apply(Part.NAME));
        if (!problems.containsKey(Part.NAME)) {
            // It has the first focus, so this is the first that a screen reader says.
            name.field()
                    .getAccessibleContext()
                    .setAccessibleDescription(
                            "Welcome! Who is playing? Enter starts the match, and Tab leads to the opponents.");
        }
        friend.offer(names, List.of(name.field().getText()));
        friend.complain(problem.apply(Part.VERSUS));
        forFriends.setVisible(setup.isDuel());
        opponent.explain(problem.apply(Part.OPPONENT));
        List<String> notes = new ArrayList<>();
        if (!problems.containsKey(Part.OPPONENT) && !opponent.showsItsPick()) {
            notes.add(OpponentWording.title(setup) + ". " + setup.opponent().description());
        }
        Optional<String> guessed = setup.table().flatMap(RuleWording::notice);
        guessed.ifPresent(guess::setText);
        guessRow.setVisible(guessed.isPresent());
        notes.add(isUnfolded() ? "" : Terms.unusualIn(setup));
        note.setText(String.join("\n", notes).strip());
        note.setVisible(!note.getText().isEmpty());
        if (more != null) {
            more.explain(setup, problems);
        }
        changed.accept(setup);
    }

    /** Offers the known names, and fills in that of the last match where nobody has given a name, or that name has gone. */
    void learn(Roster roster) {
        List<String> names = roster.knownNames();
        String typed = name.field().getText();
        boolean replace = known == null ? typed.isEmpty() : hasGone(typed, names);
        if (hasGone(friend.field().getText(), names)) {
            friend.field().setText("");
        }
        known = names;
        if (replace) {
            name.field()
                    .setText(names.stream()
                            .filter(last -> roster.player(last).rounds() > 0
                                    && !PlayerNames.areOnePerson(
                                            last, friend.field().getText()))
                            .findFirst()
                            .orElse(""));
            name.field().selectAll();
        }
    }

    private boolean hasGone(String person, List<String> names) {
        return known != null && known.contains(person) && !names.contains(person);
    }

    void markBeaten(List<String> specs) {
        opponent.markBeaten(specs);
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
                .ifPresent(table -> files.reverse(
                        table,
                        this::select,
                        cause -> guess.setText("It cannot be reversed. " + Wording.problem(cause))));
    }

    void unfold(boolean open) {
        more();
        fold.setVisible(open);
        opponent.showAsList(open);
        refresh();
        reveal(opponent);
    }

    /** Scrolls to a part, once it has been laid out. */
    private void reveal(JComponent part) {
        SwingUtilities.invokeLater(() -> part.scrollRectToVisible(new Rectangle(part.getSize())));
    }

    void focus(Part part) {
        if (part == Part.NAME) {
            name.field().requestFocusInWindow();
        } else if (part == Part.VERSUS) {
            friend.field().requestFocusInWindow();
        } else {
            unfold(true);
            if (part == Part.OPPONENT) {
                opponent.takeFocus();
            } else {
                more().focus(part);
            }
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
