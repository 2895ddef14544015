package sps.swing;

import sps.swing.theme.Ink;
import sps.swing.theme.TextStyle;
import sps.swing.widget.Announcer;
import sps.swing.widget.Button;
import sps.swing.widget.Controls;
import sps.swing.widget.Stack;
import sps.swing.widget.Text;

/** A bar above the screen, for trouble that does not stop play or for a question. It is hidden until it has either. */
final class NoticeBar extends Stack {
    private final Runnable hidden;

    /** Takes what is told that it has gone. */
    NoticeBar(Runnable hidden) {
        super(Axis.ROW, 12);
        this.hidden = hidden;
        card().centred().pad(6, 18).setVisible(false);
        Controls.bind(this, WHEN_ANCESTOR_OF_FOCUSED_COMPONENT, "ESCAPE", this::dismiss);
    }

    void warn(String trouble) {
        say(trouble, new Button("Dismiss", this::dismiss));
    }

    /** The harmless answer has the focus, so that one Enter too many loses nothing. */
    void ask(String question, String yes, Runnable action) {
        Button cancel = new Button("Cancel", this::dismiss).primary();
        cancel.getAccessibleContext().setAccessibleDescription(question);
        Button goAhead = new Button(yes, () -> {
            dismiss();
            action.run();
        });
        say(question, goAhead, cancel);
        cancel.requestFocusInWindow();
    }

    private void say(String words, Button... answers) {
        Text text = new Text(words, TextStyle.STRONG, Ink.LOSS).lines(3);
        clear().grow(text).with(answers).setVisible(true);
        revalidate();
        Announcer.announce(text, words);
    }

    private void dismiss() {
        setVisible(false);
        hidden.run();
    }
}
