package sps.swing.welcome;

import java.util.List;
import java.util.function.Function;
import javax.swing.JComboBox;
import javax.swing.JTextField;
import sps.swing.widget.Controls;
import sps.swing.widget.Stack;

/** A list of common answers, whose last entry opens a field for any other that the command line would take. */
final class SpecPicker extends Stack {
    private final JComboBox<String> list;
    private final JTextField other;

    /** The wording of the last entry, the name of its field, and the example that the field starts with. */
    record Other(String label, String name, String example) {}

    SpecPicker(String name, List<String> specs, Function<String, String> label, Other wording) {
        super(Axis.ROW, 4);
        this.list = Controls.combo(name, String.class, spec -> specs.contains(spec) ? label.apply(spec) : spec);
        this.other = Controls.field(wording.name(), wording.example(), wording.example());
        specs.forEach(list::addItem);
        list.addItem(wording.label());
        other.setVisible(false);
        list.addActionListener(event -> other.setVisible(isOther()));
        grow(list, 2).grow(other, 3);
    }

    void select(String spec) {
        list.setSelectedIndex(list.getItemCount() - 1);
        list.setSelectedItem(spec);
        if (isOther()) {
            other.setText(spec);
        }
    }

    private boolean isOther() {
        return list.getSelectedIndex() == list.getItemCount() - 1;
    }

    String spec() {
        return isOther() ? other.getText() : Controls.selected(list);
    }

    JTextField field() {
        return other;
    }

    void onChange(Runnable action) {
        list.addActionListener(event -> action.run());
        Controls.onEdit(other, action);
    }
}
