package sps.swing.welcome;

import java.awt.Rectangle;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JTextField;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;
import sps.core.game.PlayerNames;
import sps.core.host.Party;
import sps.core.host.Setup;
import sps.core.host.Setup.Part;
import sps.core.host.Typed;
import sps.core.records.NamedRules;
import sps.core.rules.InvalidInputException;
import sps.swing.flow.Company;
import sps.swing.flow.Navigator;
import sps.swing.flow.OpponentWording;
import sps.swing.flow.TableFiles;
import sps.swing.flow.Wording;
import sps.swing.screen.FriendList;
import sps.swing.screen.NameField;
import sps.swing.theme.Ink;
import sps.swing.theme.TextStyle;
import sps.swing.widget.Button;
import sps.swing.widget.Controls;
import sps.swing.widget.Scroller;
import sps.swing.widget.Stack;
import sps.swing.widget.Switch;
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
    private final FriendList friends;
    private final Switch knockout;
    private final Stack forFriends = Stack.column(2).pad(0, 10);
    private final Text note = new Text("", TextStyle.SMALL, Ink.MUTED).lines(5);
    private final Text guess = new Text("", TextStyle.SMALL, Ink.TEXT).lines(6);
    private final Stack guessRow =
            Stack.row(8).washed().centred().pad(6, 10).grow(guess).with(new Button("Reverse", this::reverseGuesses));
    private final Stack fold = Stack.column(0);
    private final Terms firstTerms;
    private @Nullable MoreOptions more;
    private @Nullable List<String> known;

    SetupForm(
            Setup first,
            Company company,
            TableFiles files,
            Navigator navigator,
            Consumer<Setup> changed,
            Runnable start) {
        super(Axis.COLUMN, 6);
        this.files = files;
        this.navigator = navigator;
        this.changed = changed;
        this.firstTerms = Terms.of(first);
        this.name = new NameField("Name", first.typed(Part.NAME).orElse(""), "Player 1");
        Stream<String> second =
                first.typed(Part.VERSUS).filter(typed -> !Typed.trim(typed).isEmpty()).stream();
        this.friends = new FriendList(
                Stream.concat(second, company.moreFriends().stream()).toList(), this::refresh, start);
        this.opponent = new OpponentPicker(first, this::refresh, this::showFriends);
        this.knockout = new Switch("Knockout: whoever loses is out", company.isKnockout());
        knockout.addActionListener(event -> refresh());
        fold.setVisible(false);
        Stack choices =
                Stack.column(6).pad(0, 10).stretch(opponent, 1, TILES_GROWTH).with(friends.chips(), fold);
        // The fields for names stay in view, however far the rest is scrolled.
        with(Stack.column(6)
                .pad(4, 10)
                .with(new Text("Welcome! Who is playing?", TextStyle.TITLE, Ink.TEXT).lines(1), name));
        Scroller scroller = new Scroller(choices);
        grow(scroller).with(forFriends.with(friends.entry(), knockout));
        scroller.addComponentListener(new ComponentAdapter() {
            @Override
            public void componentResized(ComponentEvent event) {
                if (forFriends.isVisible() && !isUnfolded()) {
                    friends.revealLast();
                }
            }
        });
        Scroller.followFocus(choices);
        Controls.onEdit(name.field(), this::refresh);
    }

    /** Arrow keys must be able to pass the tile, so only a click moves on to the field. */
    private void showFriends(boolean clicked) {
        if (clicked) {
            friends.takeFocus();
        } else {
            friends.revealLast();
        }
    }

    private Terms terms() {
        return more == null ? firstTerms : more.read();
    }

    Setup read() {
        Setup setup = opponent.spec().map(terms()::against).orElseGet(() -> terms().versus(
                        friends.names().stream().findFirst().orElse("")));
        return setup.with(Part.NAME, name.field().getText());
    }

    /** Lists everybody, if they hold a knockout or are enough for a party; otherwise nobody. */
    List<String> party() {
        List<String> others = friends.names().isEmpty() ? List.of("") : friends.names();
        return opponent.spec().isPresent() || (others.size() < 2 && !isKnockout())
                ? List.of()
                : Stream.concat(Stream.of(name.field().getText()), others.stream())
                        .toList();
    }

    boolean isKnockout() {
        return knockout.isSelected();
    }

    Map<Part, String> problems() {
        Map<Part, String> problems = new TreeMap<>(read().problems());
        try {
            if (!party().isEmpty() && problems.isEmpty()) {
                Party.checked(read(), party(), isKnockout());
            }
        } catch (InvalidInputException unfit) {
            problems.put(Part.VERSUS, Wording.cause(unfit));
        }
        return problems;
    }

    /** Brings the notes up to date. Problems are explained as they are typed, and go when they are put right. */
    void refresh() {
        Setup setup = read();
        Map<Part, String> problems = problems();
        Function<Part, String> problem = part -> Wording.problem(problems.getOrDefault(part, ""));
        List<String> names = known == null ? List.of() : known;
        name.offer(names, setup.isDuel() ? friends.names() : List.of());
        name.complain(problem.apply(Part.NAME));
        friends.explain(names, name.field().getText(), problem.apply(Part.VERSUS));
        forFriends.setVisible(setup.isDuel());
        friends.chips().setVisible(setup.isDuel());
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

    /** Offers the known names, and fills in the last one where nobody has given a name, or that name has gone. */
    void learn(List<String> names) {
        String typed = name.field().getText();
        boolean replace = known == null ? typed.isEmpty() : hasGone(typed, names);
        friends.drop(friend -> hasGone(friend, names));
        known = names;
        if (replace) {
            name.field()
                    .setText(names.stream()
                            .filter(last -> friends.names().stream()
                                    .noneMatch(friend -> PlayerNames.areOnePerson(last, friend)))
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
            friends.takeFocus();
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
