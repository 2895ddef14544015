package sps.swing.screen;

import java.util.List;
import javax.swing.JComponent;
import sps.swing.theme.Ink;
import sps.swing.theme.TextStyle;
import sps.swing.widget.Announcer;
import sps.swing.widget.Button;
import sps.swing.widget.Controls;
import sps.swing.widget.Stack;
import sps.swing.widget.Text;

/** A page of what is kept: a podium beside a table that is read in the background. Without rows, a sentence says why. */
public abstract class RecordsScreen extends Screen {
    protected final Podium podium = new Podium();
    /** The column for the table, which is hidden until that has rows. */
    protected final Stack listing = Stack.column(6);

    private final Text absence = new Text("Reading the records…", TextStyle.BODY, Ink.MUTED).centred();
    private final Text damage = new Text("", TextStyle.SMALL, Ink.LOSS).lines(3);
    private final Button back;

    /** Takes the heading, what leaves the page, and any further buttons. */
    protected RecordsScreen(String title, String subtitle, Runnable leave, Button... more) {
        this.back = Controls.button("Back", "Esc", leave);
        Stack foot = Stack.row(12).centred().with(more).grow(damage).with(back);
        listing.setVisible(false);
        Stack card = Controls.card(title, subtitle).grow(absence).grow(listing).with(foot);
        fill(podium.beside(card), back);
    }

    /** Shows the table, with the focus on a part of it. */
    protected final void showListing(JComponent focus) {
        absence.setVisible(false);
        listing.setVisible(true);
        moveFocus(focus);
    }

    /** Shows a sentence in place of the table. */
    protected final void explainAbsence(String reason, Ink ink) {
        listing.setVisible(false);
        absence.setVisible(true);
        absence.say(reason, ink);
        moveFocus(back);
        Announcer.announce(absence, reason);
    }

    /** Tells the first thing that could not be read, and how many there were; nothing if all is well. */
    protected final void tellDamage(List<String> warnings) {
        String more = warnings.size() > 1 ? " In all, " + warnings.size() + " lines are damaged." : "";
        damage.setText(warnings.isEmpty() ? "" : warnings.get(0) + more);
    }
}
