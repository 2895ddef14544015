package sps.swing.screen;

import java.awt.Rectangle;
import javax.swing.JComponent;
import sps.swing.theme.TextStyle;
import sps.swing.widget.Stack;
import sps.swing.widget.Text;

/** A label and its controls, with room beneath for a note or for what is wrong with the answer. */
public final class FormRow extends Stack {
    private static final int LABEL_WIDTH = 84;

    private final JComponent input;
    private final Note note;

    /** Takes the controls, and the one among them in which a problem is put right. */
    public FormRow(String label, JComponent controls, JComponent input) {
        super(Axis.COLUMN, 0);
        this.input = input;
        this.note = new Note().about(input);
        Text caption = new Text(label, TextStyle.STRONG).lines(1);
        caption.setLabelFor(input);
        with(Stack.row(0).fixed(caption, LABEL_WIDTH).grow(controls));
        with(Stack.row(0).space(LABEL_WIDTH + 3).grow(note));
    }

    /** Returns the line beneath the controls. */
    public Note note() {
        return note;
    }

    /** Brings the row into view, with the focus in its control. */
    public void takeFocus() {
        input.requestFocusInWindow();
        scrollRectToVisible(new Rectangle(0, 0, getWidth(), heightAt(getWidth())));
    }
}
