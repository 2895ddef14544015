package sps.swing.screen;

import static javax.swing.SwingConstants.CENTER;

import javax.swing.JComponent;
import sps.core.game.Game;
import sps.core.host.OpponentName;
import sps.swing.flow.Wording;
import sps.swing.theme.Ink;
import sps.swing.theme.TextStyle;
import sps.swing.widget.Stack;
import sps.swing.widget.StagePanel;
import sps.swing.widget.Text;

/** How to play a game, in a drawing and three sentences. */
public final class Instructions extends StagePanel {
    private final Diagram diagram;
    private final Text words =
            new Text("", TextStyle.BODY, Ink.STAGE_MUTED).aligned(CENTER).lines(6);

    /** Explains a game. */
    public Instructions(Game game) {
        super(12);
        this.diagram = new Diagram(game);
        Text title = new Text(
                "Can you outguess " + OpponentName.computer().inSentence() + "?", TextStyle.TITLE, Ink.ON_STAGE);
        pad(24, 24).with(title.aligned(CENTER).lines(1)).grow(diagram).with(words);
        explain(game);
    }

    /** Changes to another game. */
    public void explain(Game game) {
        diagram.draw(game, null);
        words.setText("It always chooses before you do.\n" + Wording.howToChoose(game) + "\n"
                + Wording.scoring(game.scoring()));
    }

    /** Lays out a screen that has these on the left and a form on the right. */
    public Stack beside(JComponent form) {
        return Stack.row(12).grow(this, 10).grow(form, 11);
    }
}
