package sps.swing.screen;

import static com.formdev.flatlaf.util.UIScale.scale;

import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javax.swing.SwingUtilities;
import sps.core.game.PlayerNames;
import sps.core.host.Typed;
import sps.swing.widget.Button;
import sps.swing.widget.Controls;
import sps.swing.widget.Stack;

/** Some people, as chips and a field for more. A name that is typed and not yet added counts too. */
public final class FriendList {
    private final List<String> added;
    private final Stack chips = Stack.column(2);
    private final NameField next = new NameField("Friend’s name", "", "A friend’s name");
    private final Runnable changed;
    private boolean wrong;

    /** Enter adds the name that is typed, and in an empty field it goes on. */
    public FriendList(List<String> first, Runnable changed, Runnable start) {

        this.added = new ArrayList<>(first);
        this.changed = changed;
        next.confirmWith(Controls.named(new Button("Add", this::addTyped), "Add the friend"));
        next.field().addActionListener(event -> (typed().isEmpty() ? start : (Runnable) this::addTyped).run());
        Controls.onEdit(next.field(), changed);

        layChips();
    }

    /** Returns the people who have been added, each as a button that removes them. */
    public Stack chips() {
        return chips;
    }

    /** Returns the field, which is placed apart so that many chips cannot push it out of sight. */
    public NameField entry() {
        return next;
    }

    private List<String> typed() {
        String text = Typed.trim(next.field().getText());
        return text.isEmpty() ? List.of() : PlayerNames.listedIn(List.of(text));
    }

    /** Lists everybody. Commas in the field part several names. */
    public List<String> names() {
        return Stream.concat(added.stream(), typed().stream()).toList();
    }

    private void addTyped() {
        if (!typed().isEmpty() && !wrong) {
            added.addAll(typed());
            next.field().setText("");
            layChips();
        }
        takeFocus();
    }

    /** Removes some people. */
    public void drop(Predicate<String> gone) {
        if (typed().stream().anyMatch(gone)) {
            next.field().setText("");
        }
        added.removeIf(gone);
        layChips();
        changed.run();
    }

    private void layChips() {
        chips.clear();
        Stack row = null;
        for (String name : added) {
            Button chip = NameField.chip(name, "  ×", "Remove " + name, () -> {
                        next.field().requestFocusInWindow();
                        added.remove(name);
                        layChips();
                        changed.run();
                    })
                    .primary();
            if (row == null || row.getPreferredSize().width + chip.getPreferredSize().width > scale(NameField.ROOM)) {
                row = Stack.row(2);
                chips.with(row);
            }
            row.with(chip);
        }
    }

    /** Offers the known names but for those who are playing, and shows what is wrong, if anything. */
    public void explain(List<String> known, String firstPlayer, String problem) {
        next.offer(known, Stream.concat(Stream.of(firstPlayer), added.stream()).toList());
        next.complain(problem);
        wrong = !problem.isEmpty();
    }

    /** Puts the caret into the field, and brings the last chips into view. */
    public void takeFocus() {
        next.field().requestFocusInWindow();
        revealLast();
    }

    /** Scrolls to the last chips, once they have been laid out. */
    public void revealLast() {
        SwingUtilities.invokeLater(() -> chips.scrollRectToVisible(new Rectangle(0, chips.getHeight() - 1, 1, 1)));
    }
}
