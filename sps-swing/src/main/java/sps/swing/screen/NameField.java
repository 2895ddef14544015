package sps.swing.screen;

import static com.formdev.flatlaf.util.UIScale.scale;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.Insets;
import java.util.List;
import javax.swing.JTextField;
import sps.core.game.PlayerNames;
import sps.core.host.Typed;
import sps.swing.flow.Wording;
import sps.swing.theme.TextStyle;
import sps.swing.widget.Button;
import sps.swing.widget.Controls;
import sps.swing.widget.Stack;

/** A field for a name, over buttons for the known names that begin with what has been typed. */
public final class NameField extends Stack {
    /** What the buttons may take up, which is the width of the form in the smallest window. */
    private static final int ROOM = 330;

    private static final int MOST_OFFERED = 6;
    private static final int LONGEST_LABEL = 16;

    private final JTextField field;
    private final Stack offers = Stack.row(2);
    private final Note problem = new Note();
    private List<String> known = List.of();

    /** Takes the field's name for screen readers, its text, and what a blank one shows. */
    public NameField(String label, String text, String ifBlank) {
        super(Axis.COLUMN, 3);
        this.field = Controls.field(label, text, ifBlank);
        with(field, problem.about(field), offers);
        offers.setVisible(false);
        Controls.onEdit(field, this::refreshOffers);
    }

    /** Takes the names that can be picked, the likeliest first, and those that are playing already. */
    public void offer(List<String> names, List<String> taken) {
        known = names.stream()
                .filter(name -> taken.stream().noneMatch(other -> PlayerNames.areOnePerson(name, other)))
                .toList();
        refreshOffers();
    }

    private void refreshOffers() {
        String typed = Typed.trim(field.getText());
        // A whole name is no search, but a choice that may yet be changed.
        String start = known.contains(typed) ? "" : typed;
        List<String> matching = known.stream()
                .filter(name -> !name.equals(typed) && name.regionMatches(true, 0, start, 0, start.length()))
                .limit(MOST_OFFERED)
                .toList();
        offers.clear();
        for (String name : matching) {
            Button button = offerOf(name);
            if (offers.getPreferredSize().width + button.getPreferredSize().width <= scale(ROOM)) {
                offers.with(button);
            }
        }
        offers.setVisible(!matching.isEmpty());
    }

    private Button offerOf(String name) {
        return chip(name, "", field.getAccessibleContext().getAccessibleName() + ": " + name, () -> {
            field.requestFocusInWindow();
            field.setText(name);
        });
    }

    /** Makes a small round button of a name and a mark after it. */
    public static Button chip(String name, String mark, String spoken, Runnable action) {
        Button button = new Button(Wording.shortened(name, LONGEST_LABEL) + mark, action);
        button.putClientProperty(FlatClientProperties.BUTTON_TYPE, FlatClientProperties.BUTTON_TYPE_ROUND_RECT);
        button.setMargin(new Insets(2, 10, 2, 10));
        return Controls.named(TextStyle.LABEL.on(button), spoken);
    }

    /** Returns the line beneath the field. */
    public Note note() {
        return problem;
    }

    /** Returns the field itself. */
    public JTextField field() {
        return field;
    }
}
