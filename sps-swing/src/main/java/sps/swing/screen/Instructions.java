package sps.swing.screen;

import javax.swing.JComponent;
import sps.core.game.Game;
import sps.core.host.Setup;
import sps.swing.flow.DuelKeys;
import sps.swing.flow.OpponentWording;
import sps.swing.flow.Wording;
import sps.swing.theme.Ink;
import sps.swing.theme.TextStyle;
import sps.swing.widget.Stack;
import sps.swing.widget.StagePanel;
import sps.swing.widget.Text;

/** How to play a game, in a drawing and three sentences. */
public final class Instructions extends StagePanel {
    private final Text title =
            new Text("", TextStyle.TITLE, Ink.ON_STAGE).centred().lines(1);
    private final Diagram diagram = new Diagram();
    private final Text words =
            new Text("", TextStyle.BODY, Ink.STAGE_MUTED).centred().lines(6);

    /** Explains a set-up. */
    public Instructions(Setup setup) {
        super(12);
        pad(24, 20).with(title).grow(diagram).with(words);
        explain(setup);
    }

    /** Changes to another set-up. While its opponent is mistyped, the title stays. */
    public void explain(Setup setup) {
        Game game = setup.game();
        diagram.draw(game, null);
        if (!setup.problems().containsKey(Setup.Part.OPPONENT)) {
            title.setText(OpponentWording.challenge(setup));
        }
        String how = setup.isDuel()
                ? "You both choose in secret.\n" + DuelKeys.inBrief(game)
                : "The computer always chooses before you do.\n" + Wording.howToChoose(game);
        words.setText(how + "\n" + Wording.scoring(game.scoring()));
    }

    /** Lays out a screen that has these on the left and a form on the right. */
    public Stack beside(JComponent form) {
        return Stack.row(12).grow(this, 10).grow(form, 11);
    }
}
