package sps.swing.widget;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.Rectangle;
import javax.swing.JComponent;
import sps.swing.theme.Ink;
import sps.swing.theme.TextStyle;

/** A label and its controls, with room beneath for a note or for what is wrong with the answer. */
public final class FormRow extends Stack {
    private static final int LABEL_WIDTH = 84;

    private final JComponent input;
    private final Text note = new Text("", TextStyle.SMALL, Ink.MUTED);
    private final Stack noteRow = Stack.row(0).space(LABEL_WIDTH + 3).grow(note);

    /** Takes the controls, and the one among them in which a problem is put right. */
    public FormRow(String label, JComponent controls, JComponent input) {
        super(Axis.COLUMN, 2);
        this.input = input;
        Text caption = new Text(label, TextStyle.STRONG, Ink.TEXT).lines(1);
        caption.setLabelFor(input);
        with(Stack.row(0).fixed(caption, LABEL_WIDTH).grow(controls), noteRow);
        explain("");
    }

    /** Shows a note, or none if it is empty. */
    public void explain(String text) {
        say(text, Ink.MUTED);
        input.putClientProperty(FlatClientProperties.OUTLINE, null);
    }

    /** Shows what is wrong, or nothing if that is empty. */
    public void complain(String problem) {
        say(problem, Ink.LOSS);
        input.putClientProperty(
                FlatClientProperties.OUTLINE, problem.isEmpty() ? null : FlatClientProperties.OUTLINE_ERROR);
    }

    /** Brings the row into view, with the focus in its control. */
    public void takeFocus() {
        input.requestFocusInWindow();
        scrollRectToVisible(new Rectangle(0, 0, getWidth(), heightAt(getWidth())));
    }

    private void say(String text, Ink ink) {
        note.say(text, ink);
        noteRow.setVisible(!text.isEmpty());
        input.getAccessibleContext().setAccessibleDescription(text);
    }
}
