package sps.swing.widget;

import java.util.List;
import java.util.function.IntConsumer;
import javax.swing.ButtonGroup;
import javax.swing.JToggleButton;
import sps.swing.theme.TextStyle;

/** A row of buttons, one of which is down. The arrow keys move along it. */
public final class Segments extends Stack {
    /** Takes the labels, the one that starts down, and what is told the place of each that is picked. */
    public Segments(List<String> labels, int first, IntConsumer picked) {
        super(Axis.ROW, 2);
        ButtonGroup group = new ButtonGroup();
        for (String label : labels) {
            int place = group.getButtonCount();
            JToggleButton button = Controls.labelled(new JToggleButton(), label, TextStyle.STRONG);
            button.setSelected(place == first);
            Controls.onSelect(button, () -> picked.accept(place));
            group.add(button);
            grow(button);
        }
    }
}
