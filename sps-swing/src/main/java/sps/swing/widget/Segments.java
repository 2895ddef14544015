package sps.swing.widget;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import javax.swing.ButtonGroup;
import javax.swing.JToggleButton;
import sps.swing.theme.TextStyle;

/** A row of buttons, one of which is down. The arrow keys move along it. */
public final class Segments extends Stack {
    private final List<JToggleButton> buttons = new ArrayList<>();

    /** Takes the labels, the one that starts down, and what is told the place of each that is picked. */
    public Segments(List<String> labels, int first, IntConsumer picked) {
        super(Axis.ROW, 2);
        ButtonGroup group = new ButtonGroup();
        for (String label : labels) {
            int place = buttons.size();
            JToggleButton button = Controls.labelled(new JToggleButton(), label, TextStyle.STRONG);
            button.setSelected(place == first);
            button.addActionListener(event -> picked.accept(place));
            Controls.pickByArrow(button, "LEFT", buttons, -1);
            Controls.pickByArrow(button, "RIGHT", buttons, 1);
            group.add(button);
            buttons.add(button);
            grow(button);
        }
    }
}
