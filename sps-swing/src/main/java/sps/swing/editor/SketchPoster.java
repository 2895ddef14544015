package sps.swing.editor;

import java.awt.Cursor;
import java.util.List;
import java.util.function.Consumer;
import sps.core.rules.InvalidInputException;
import sps.core.rules.Rules;
import sps.core.rules.Shape;
import sps.core.rules.TableSketch;
import sps.core.rules.TableSketch.Pair;
import sps.swing.flow.Wording;
import sps.swing.screen.Diagram;
import sps.swing.theme.Ink;
import sps.swing.theme.TextStyle;
import sps.swing.widget.Button;
import sps.swing.widget.Controls;
import sps.swing.widget.Stack;
import sps.swing.widget.StagePanel;
import sps.swing.widget.Text;
import sps.wording.Phrases;
import sps.wording.RuleWording;

/** A sketch as a drawing whose arrows can be clicked, above what is to be said of its fairness. */
final class SketchPoster extends StagePanel {
    private static final String HINT = "Arrows run from winner to loser. Click one to reverse it.";

    private final Diagram diagram = new Diagram();
    private final Text verdict =
            new Text("", TextStyle.STRONG, Ink.ON_STAGE).centred().lines(3);
    private final Button mend;

    SketchPoster(Consumer<Pair> clicked, Runnable makeFair) {
        super(6);
        this.mend = new Button("Make it fair", makeFair);
        Controls.onPress(diagram, press -> diagram.pairAt(press.getPoint()).ifPresent(clicked));
        diagram.setCursor(Cursor.getPredefinedCursor(Cursor.HAND_CURSOR));
        Text hint = new Text(HINT, TextStyle.SMALL, Ink.STAGE_MUTED).centred().lines(2);
        Stack foot = Stack.row(0).spring().with(mend).spring();
        // These keep their room whatever they say, or the arrows would move under the pointer.
        pad(14, 16).with(hint).grow(diagram).fixed(verdict, 56).fixed(foot, 36);
    }

    void draw(TableSketch sketch, Pair picked) {
        diagram.draw(sketch, picked);
        List<Shape> unbeatable = sketch.unbeatable();
        if (!unbeatable.isEmpty()) {
            String flaw =
                    "Nothing beats " + Phrases.listed(unbeatable, "or") + ". Best mix: always " + unbeatable.get(0);
            String cure = "Let something beat " + (unbeatable.size() == 1 ? "it" : "each") + " before you save.";
            warn(flaw + ". " + cure);
            return;
        }
        try {
            Rules rules = sketch.rules();
            List<Shape> all = rules.shapes();
            List<Shape> few = List.of(
                    all.get(picked.one().index()), all.get(picked.other().index()));
            List<String> mix = RuleWording.bestMix(rules, all.size() <= Wording.FEW_SHAPES ? all : few);
            verdict.say((rules.isBalanced() ? "Fair. " : "") + String.join(" ", mix), Ink.ON_STAGE);
            mend.setVisible(!rules.isBalanced());
        } catch (InvalidInputException unfit) {
            warn(Wording.cause(unfit));
        }
    }

    private void warn(String unfairness) {
        verdict.say(unfairness, Ink.GOLD);
        mend.setVisible(true);
    }
}
