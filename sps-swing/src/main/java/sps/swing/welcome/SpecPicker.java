package sps.swing.welcome;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.swing.DefaultComboBoxModel;
import javax.swing.JComboBox;
import javax.swing.JTextField;
import sps.swing.widget.Controls;
import sps.swing.widget.Stack;

/** A list of common answers, whose last entry opens a field for any other that the command line would take. */
final class SpecPicker extends Stack {
    private final JComboBox<String> list;
    private final JTextField other;
    private final String otherLabel;

    /** Takes the list's name and labels; and the last entry, its field's name, and the example that it starts with. */
    SpecPicker(String name, Function<String, String> label, String otherLabel, String otherName, String example) {
        super(Axis.ROW, 4);
        this.otherLabel = otherLabel;
        this.list = Controls.combo(name, spec -> spec.equals(otherLabel) ? spec : label.apply(spec));
        this.other = Controls.field(otherName, example, example);
        list.addActionListener(event -> other.setVisible(isOther()));
        grow(list, 2).grow(other, 3);
    }

    /** Replaces the common answers, and selects one, which need not be among them. */
    void offer(List<String> specs, String selected) {
        list.setModel(new DefaultComboBoxModel<>(
                Stream.concat(specs.stream(), Stream.of(otherLabel)).toArray(String[]::new)));
        select(selected);
    }

    void select(String spec) {
        // A list ignores an answer that it does not hold.
        list.setSelectedItem(spec);
        if (!spec.equals(list.getSelectedItem())) {
            other.setText(spec);
            list.setSelectedItem(otherLabel);
        }
    }

    private boolean isOther() {
        return otherLabel.equals(list.getSelectedItem());
    }

    /** The answer. An emptied field gives a space, so that it is refused rather than taken for no answer. */
    String spec() {
        return !isOther() ? Controls.selected(list) : other.getText().isEmpty() ? " " : other.getText();
    }

    JTextField field() {
        return other;
    }

    void onChange(Runnable action) {
        list.addActionListener(event -> action.run());
        Controls.onEdit(other, action);
    }
}
