package sps.swing.match;

import java.awt.Insets;
import java.awt.Toolkit;
import java.awt.datatransfer.StringSelection;
import java.util.Optional;
import javax.swing.JButton;
import sps.swing.art.Drawing;
import sps.swing.art.Emblems;
import sps.swing.flow.MatchPresenter.Seal;
import sps.swing.flow.Wording;
import sps.swing.theme.Ink;
import sps.swing.theme.TextStyle;
import sps.swing.widget.Button;
import sps.swing.widget.Controls;
import sps.swing.widget.Stack;
import sps.swing.widget.Text;

/** A seal on the computer's choice, shut or opened, with its text ready to copy. */
final class SealCard extends Stack {
    private static final String COPY = "Copy";

    private final Text title = new Text("", TextStyle.LABEL, Ink.TEXT).lines(1);
    private final Text code = new Text("", TextStyle.CODE, Ink.MUTED).lines(3);
    private final JButton copy = new Button(COPY, this::copy);
    private String copyable = "";

    SealCard(boolean open) {
        super(Axis.COLUMN, 4);
        TextStyle.LABEL.on(copy);
        copy.setMargin(new Insets(2, 8, 2, 8));
        copy.setRequestFocusEnabled(false);
        Controls.named(copy, open ? "Copy the opened seal" : "Copy the commitment");
        Drawing wax = new Drawing(26, (g, size) -> Emblems.seal(g, size, open));
        card().pad(10, 12).with(Stack.row(6).centred().with(wax).grow(title).fixed(copy, 66), code);
    }

    void present(Optional<Seal> shown) {
        setVisible(shown.isPresent());
        shown.ifPresent(seal -> {
            title.setText("Round " + seal.round() + (seal.reveal().isPresent() ? " opened" : " sealed"));
            code.setText(seal.reveal().orElse(seal.commitment()));
            copyable = Wording.proof(seal);
            copy.setText(COPY);
        });
    }

    private void copy() {
        try {
            Toolkit.getDefaultToolkit().getSystemClipboard().setContents(new StringSelection(copyable), null);
            copy.setText("Copied");
        } catch (IllegalStateException clipboardInUse) {
            copy.setText("Retry");
        }
    }
}
