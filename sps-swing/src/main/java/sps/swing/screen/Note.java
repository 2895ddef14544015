package sps.swing.screen;

import com.formdev.flatlaf.FlatClientProperties;
import javax.swing.JComponent;
import org.jspecify.annotations.Nullable;
import sps.core.rules.InvalidInputException;
import sps.swing.flow.Wording;
import sps.swing.theme.Ink;
import sps.swing.theme.TextStyle;
import sps.swing.widget.Announcer;
import sps.swing.widget.Text;

/** A small line that takes room only while it has something to say, such as what is wrong with an answer. */
public final class Note extends Text {
    private @Nullable JComponent field;
    private String usualDescription = "";

    /** Starts with nothing to say. */
    public Note() {
        super("", TextStyle.SMALL);
        setVisible(false);
    }

    /** Makes this a field's description for screen readers, and has a problem outline that field. */
    public Note about(JComponent input) {
        field = input;
        return this;
    }

    /** Sets the field's description while there is nothing to show. */
    public void otherwise(String description) {
        usualDescription = description;
    }

    /** Shows a remark, or nothing if it is empty. */
    public void explain(String remark) {
        display(remark, Ink.MUTED);
    }

    /** Shows what is wrong, or nothing if that is empty. */
    public void complain(String problem) {
        display(problem, Ink.LOSS);
    }

    /** Shows what is wrong, and has a screen reader say it at once. */
    public void announce(String problem) {
        complain(problem);
        Announcer.announce(this, getText());
    }

    /** Takes a step, and announces any refusal of it. */
    public void attempt(Runnable step) {
        try {
            complain("");
            step.run();
        } catch (InvalidInputException refused) {
            announce(Wording.cause(refused));
        }
    }

    private void display(String words, Ink ink) {
        say(Wording.problem(words), ink);
        setVisible(!words.isEmpty());
        if (field != null) {
            boolean isWrong = ink == Ink.LOSS && isVisible();
            field.putClientProperty(FlatClientProperties.OUTLINE, isWrong ? FlatClientProperties.OUTLINE_ERROR : null);
            field.getAccessibleContext().setAccessibleDescription(words.isEmpty() ? usualDescription : getText());
        }
    }
}
