package sps.swing.match;

import javax.swing.JComponent;
import sps.core.play.Round;
import sps.core.rules.Outcome;
import sps.swing.art.Arms;
import sps.swing.flow.MatchPresenter;
import sps.swing.flow.MatchWording;
import sps.swing.theme.Ink;
import sps.swing.theme.TextStyle;
import sps.swing.widget.Announcer;
import sps.swing.widget.Button;
import sps.swing.widget.Controls;
import sps.swing.widget.Stack;
import sps.swing.widget.StagePanel;
import sps.swing.widget.Text;
import sps.wording.RuleWording;

/**
 * The coloured card on which a match is shown: a headline, a scene and a caption. The focus rests here between
 * choices, so that a stray Enter plays nothing and a screen reader speaks each result.
 */
final class Stage extends StagePanel {
    private static final int CORNER_WIDTH = 120;

    private final Text headline = new Text("", TextStyle.TITLE, Ink.ON_STAGE).centred();
    private final Text caption =
            new Text("", TextStyle.HEADING, Ink.ON_STAGE).centred().lines(2);
    private final Text expected = new Text("", TextStyle.STRONG, Ink.GOLD).centred();
    private final Stack aside = Stack.column(0);
    private final Stack top = Stack.row(0).pad(0, 14);
    private final Stack scene = Stack.column(0);

    Stage(int headlineLines) {
        super(0);
        headline.lines(headlineLines);
        space(14).with(top).grow(scene);
        fixed(Stack.column(0).pad(4, 20).grow(caption), 44);
        // Always room for two lines, so that the hands keep their size from round to round.
        with(aside.pad(0, 14).fixed(expected, 40).space(6));
        focusable();
    }

    void present(String title, Ink ink, JComponent picture, String words) {
        headline.say(title, ink);
        caption(words, Ink.ON_STAGE);
        aside.setVisible(false);
        top.clear().grow(headline);
        scene.clear().grow(picture);
    }

    /** Shows a round with the hands that played it, and tells it to a screen reader. */
    void present(Round round, MatchPresenter match, Arms arms) {
        Ink ink = match.isDuel() && round.outcome() == Outcome.LOSS ? Ink.STAGE_WIN : Ink.onStage(round.outcome());
        present(MatchWording.verdict(round.outcome(), match), ink, arms, RuleWording.reason(round));
        quoteTheRival(match.expectation());
        Announcer.announce(this, MatchWording.spoken(round, match), MatchWording.spoken(match), match.expectation());
    }

    /** Adds a line under the caption, until the next scene. */
    void quoteTheRival(String line) {
        expected.setText(line);
        aside.setVisible(!line.isEmpty());
    }

    void caption(String words, Ink ink) {
        caption.say(words, ink);
    }

    /** Puts a way back beside the headline, until the next scene. */
    void offerBack(Runnable back) {
        Button button = Controls.button("Back", "Esc", back);
        button.setFocusable(false);
        top.clear().space(CORNER_WIDTH).grow(headline).fixed(button, CORNER_WIDTH);
    }
}
