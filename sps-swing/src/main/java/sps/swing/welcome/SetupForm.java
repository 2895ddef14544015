package sps.swing.welcome;

import java.awt.Rectangle;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import javax.swing.JTextField;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;
import sps.core.game.PlayerNames;
import sps.core.host.Roster;
import sps.core.host.Setup;
import sps.core.host.Setup.Part;
import sps.core.host.Typed;
import sps.core.records.NamedRules;
import sps.swing.flow.HostedEvening;
import sps.swing.flow.Navigator;
import sps.swing.flow.OpponentWording;
import sps.swing.flow.Wording;
import sps.swing.screen.NameField;
import sps.swing.screen.Note;
import sps.swing.theme.Ink;
import sps.swing.theme.TextStyle;
import sps.swing.widget.Button;
import sps.swing.widget.Controls;
import sps.swing.widget.Scroller;
import sps.swing.widget.Stack;
import sps.swing.widget.Text;
import sps.wording.RuleWording;

/** The form that starts an evening: who is playing, against whom, and the options that fold away. */
final class SetupForm extends Stack {
    /** How much taller the tiles may grow, together, in a tall window. */
    private static final int TILES_GROWTH = 140;

    private final Navigator navigator;
    private final Consumer<Setup> changed;
    private final NameField name;
    private final OpponentPicker tiles;
    private final NameField friend;
    private final Stack forFriends = Stack.column(4).pad(0, 10);
    private final Note note = new Note();
    private final Text guess = new Text("", TextStyle.SMALL, Ink.TEXT).lines(6);
    private final Stack guessRow =
            Stack.row(8).washed().centred().pad(6, 10).grow(guess).with(new Button("Reverse", this::reverseGuesses));
    private final Stack choices = Stack.column(6).pad(0, 10);
    private final Button fold = new Button("More options", () -> unfold(!isUnfolded()));
    private final Button play = new Button("Play", this::start).primary();

    private final Terms firstTerms;
    /** The opponent as it was typed, or the friends. */
    private String opponent;

    private @Nullable MoreOptions more;
    private @Nullable List<String> known;

    SetupForm(Setup first, Navigator navigator, Consumer<Setup> changed) {
        super(Axis.COLUMN, 6);
        this.navigator = navigator;
        this.changed = changed;
        this.firstTerms = Terms.of(first);
        this.name = new NameField("Name", first.typed(Part.NAME).orElse(""), "Player 1");
        this.friend = new NameField("Friend’s name", first.typed(Part.VERSUS).orElse(""), "A friend’s name");
        this.opponent =
                first.isDuel() ? OpponentPicker.FRIENDS : first.opponent().spec();
        this.tiles = new OpponentPicker(this::pick, friend.field()::requestFocusInWindow);
        tiles.select(opponent);

        choices.stretch(tiles, TILES_GROWTH);
        // The fields for names and what is in force stay in view, however far the rest is scrolled.
        with(Stack.column(6).pad(4, 10).with(new Text("Welcome! Who is playing?", TextStyle.TITLE).lines(1), name));
        grow(new Scroller(choices))
                .with(forFriends.with(friend, new Button("A party or a knockout…", this::setUpAParty)));
        with(Stack.column(4).pad(2, 10).with(guessRow, note.lines(5)));
        fixed(Stack.row(6).pad(0, 8).fixed(fold, 140).grow(play), 46);

        // It has the first focus, so this is the first that a screen reader says.
        name.note().otherwise("Welcome! Who is playing? Enter starts the match, and Tab leads to the opponents.");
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

    private void pick(String spec) {
        if (!spec.equals(opponent)) {
            opponent = spec;
            refresh();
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

    private boolean hasSeveralFriends() {
        return opponent.equals(OpponentPicker.FRIENDS)
                && friend.field().getText().matches(".*[,，、].*\\S.*");
    }

    /** Takes along whoever has been named here. */
    private void setUpAParty() {
        String friends = friend.field().getText();
        String own = Typed.trim(name.field().getText());
        navigator.showPartySetup(
                terms().versus(""), own.isEmpty() || friends.isBlank() ? List.of() : List.of(own), friends, false);
    }

    private Terms terms() {
        return more == null ? firstTerms : more.read();
    }

    Setup read() {
        Setup setup = opponent.equals(OpponentPicker.FRIENDS)
                ? terms().versus(friend.field().getText())
                : terms().against(opponent);
        return setup.with(Part.NAME, name.field().getText());
    }

    /** Brings the notes up to date. Problems are explained as they are typed, and go when they are put right. */
    void refresh() {
        Setup setup = read();
        Map<Part, String> problems = new TreeMap<>(setup.problems());
        problems.keySet().removeIf(part -> part == Part.VERSUS && hasSeveralFriends());

        List<String> names = known == null ? List.of() : known;
        name.offer(names, setup.isDuel() ? List.of(friend.field().getText()) : List.of());
        name.note().complain(problems.getOrDefault(Part.NAME, ""));
        friend.offer(names, List.of(name.field().getText()));
        friend.note().complain(problems.getOrDefault(Part.VERSUS, ""));
        forFriends.setVisible(setup.isDuel());
        play.setText(hasSeveralFriends() ? "Set up the party" : "Play");

        boolean lacksATile = !problems.containsKey(Part.OPPONENT) && !OpponentPicker.TILED.contains(opponent);
        String against = lacksATile
                ? OpponentWording.title(setup) + ". " + setup.opponent().description()
                : "";
        note.explain(isUnfolded() ? "" : (against + "\n" + Terms.unusualIn(setup)).strip());
        Optional<String> guessed = setup.table().flatMap(RuleWording::notice);
        guessed.ifPresent(guess::setText);
        guessRow.setVisible(guessed.isPresent());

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
            String taken = friend.field().getText();
            Predicate<String> fits = last -> roster.player(last).rounds() > 0 && !PlayerNames.areOnePerson(last, taken);
            name.field().setText(names.stream().filter(fits).findFirst().orElse(""));
            name.field().selectAll();
        }
    }

    private boolean hasGone(String person, List<String> names) {
        return known != null && known.contains(person) && !names.contains(person);
    }

    void markBeaten(List<String> specs) {
        tiles.markBeaten(specs);
    }

    private boolean isUnfolded() {
        return !tiles.isVisible();
    }

    private MoreOptions more() {
        if (more == null) {
            more = new MoreOptions(firstTerms, navigator, this::pick, this::refresh);
            more.setVisible(false);
            choices.with(more);
            more.table().readSaved();
        }
        return more;
    }

    void select(NamedRules table) {
        more().table().select(Optional.of(table));
    }

    /** A page above the form may have saved or deleted one. */
    void readSavedTables() {
        if (more != null || !firstTerms.table().map(RuleWording::isBuiltIn).orElse(true)) {
            more().table().readSaved();
        }
    }

    private void reverseGuesses() {
        NamedRules table = terms().table().orElseThrow();
        Consumer<String> failed = cause -> guess.setText("It cannot be reversed. " + Wording.problem(cause));
        navigator.files().work(table::reversed, this::select, failed);
    }

    /** While the options need their room, the opponent is picked from a list among them. */
    private void unfold(boolean open) {
        fold.setText(open ? "Fewer options" : "More options");
        more().selectOpponent(opponent);
        tiles.select(opponent);
        tiles.setVisible(!open);
        more().setVisible(open);
        refresh();
        choices.scrollRectToVisible(new Rectangle());
    }

    /** Starts the evening or the setting up of a party, or else leads to the first wrong answer. */
    void start() {
        Part wrong = read().problems().keySet().stream().findFirst().orElse(null);
        if (hasSeveralFriends()) {
            setUpAParty();
        } else if (wrong == null) {
            HostedEvening.begin(navigator, read());
        } else if (wrong == Part.NAME || wrong == Part.VERSUS) {
            (wrong == Part.NAME ? name : friend).field().requestFocusInWindow();
        } else {
            unfold(true);
            more().focus(wrong);
        }
    }

    JTextField firstField() {
        return name.field();
    }
}
