package sps.swing.welcome;

import static com.formdev.flatlaf.util.UIScale.scale;

import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javax.swing.SwingUtilities;
import sps.core.host.Typed;
import sps.swing.screen.NameField;
import sps.swing.widget.Button;
import sps.swing.widget.Controls;
import sps.swing.widget.Stack;

/** The people who play besides the first. A name that is typed and not yet added counts too. */
final class FriendList extends Stack {
    private final List<String> added;
    private final Stack chips = Stack.column(2);
    private final NameField next = new NameField("Friend’s name", "", "A friend’s name");
    private final Runnable changed;
    private boolean wrong;

    /** Enter adds the name that is typed, and in an empty field it starts play. */
    FriendList(List<String> first, Runnable changed, Runnable start) {
        super(Axis.COLUMN, 4);
        this.added = new ArrayList<>(first);
        this.changed = changed;
        next.confirmWith(Controls.named(new Button("Add", this::addTyped), "Add the friend"));
        next.field().addActionListener(event -> (typed().isEmpty() ? start : (Runnable) this::addTyped).run());
        Controls.onEdit(next.field(), changed);
        with(chips, next);
        layChips();
    }

    private String typed() {
        return Typed.trim(next.field().getText());
    }

    List<String> names() {
        return Stream.concat(added.stream(), Stream.of(typed()).filter(name -> !name.isEmpty()))
                .toList();
    }

    private void addTyped() {
        if (!typed().isEmpty() && !wrong) {
            added.add(typed());
            next.field().setText("");
            layChips();
        }
        takeFocus();
    }

    void drop(Predicate<String> gone) {
        if (gone.test(typed())) {
            next.field().setText("");
        }
        added.removeIf(gone);
        layChips();
        changed.run();
    }

    private void layChips() {
        chips.clear().setVisible(!added.isEmpty());
        Stack row = null;
        for (String name : added) {
            Button chip = NameField.chip(name, "  ×", "Remove " + name, () -> {
                        takeFocus();
                        drop(name::equals);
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
    void explain(List<String> known, String firstPlayer, String problem) {
        next.offer(known, Stream.concat(Stream.of(firstPlayer), added.stream()).toList());
        next.complain(problem);
        wrong = !problem.isEmpty();
    }

    void takeFocus() {
        next.field().requestFocusInWindow();
        SwingUtilities.invokeLater(() -> scrollRectToVisible(new Rectangle(getSize())));
    }
}
