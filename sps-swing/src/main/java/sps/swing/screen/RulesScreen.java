package sps.swing.screen;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import javax.swing.JComboBox;
import sps.core.game.Game;
import sps.core.host.Setup;
import sps.core.rules.Outcome;
import sps.core.rules.Shape;
import sps.swing.flow.Navigator;
import sps.swing.flow.Wording;
import sps.swing.theme.Ink;
import sps.swing.theme.TextStyle;
import sps.swing.widget.Button;
import sps.swing.widget.Controls;
import sps.swing.widget.RowTable;
import sps.swing.widget.RowTable.Column;
import sps.swing.widget.Scroller;
import sps.swing.widget.Stack;
import sps.swing.widget.StagePanel;
import sps.swing.widget.Text;
import sps.wording.Phrases;
import sps.wording.RuleWording;

/** Who beats whom, as a drawing and, for one shape at a time, in sentences. */
public final class RulesScreen extends Screen {
    private record Meeting(Outcome outcome, String sentence) {
        String result() {
            return switch (outcome) {
                case WIN -> "Wins";
                case DRAW -> "Draws";
                case LOSS -> "Loses";
            };
        }
    }

    private final Game game;
    private final Diagram diagram = new Diagram();
    private final RowTable<Meeting> meetings = new RowTable<>(
            "Rules of the shape",
            List.of(
                    Column.words("Rule", 0, Meeting::sentence),
                    Column.pills("Result", 80, Meeting::result, meeting -> Ink.onCard(meeting.outcome()))));
    private final Text bestMix = new Text("", TextStyle.BODY);

    /** Takes the set-up whose table it explains. */
    public RulesScreen(Setup setup, Navigator navigator) {
        this.game = setup.game();
        JComboBox<Shape> shapes = Controls.combo("Shape", Shape::name);
        shapes.addActionListener(event -> pickOut(Controls.selected(shapes)));
        game.choices().forEach(shapes::addItem);
        Controls.onPress(diagram, press -> shapes.setSelectedItem(diagram.nearest(press.getPoint())));
        String balance = game.rules().isBalanced()
                ? "Balanced: each beats as many as it loses to."
                : "Not balanced: some beat more than others.";
        String legend = "Arrows run from winner to loser. Dashed ones beat the chosen shape."
                + (diagram.hasTies() ? " Dotted lines are draws." : "");
        Stack poster = new StagePanel(8).pad(18, 20).grow(diagram);
        poster.with(new Text(legend, TextStyle.SMALL, Ink.STAGE_MUTED).centred());
        Button invent = new Button("Make your own…", () -> navigator.showEditor(Optional.empty(), setup.table()));
        Stack buttons = Stack.row(0).with(invent).spring().with(Controls.button("Back", "Esc", navigator::back));
        Stack card =
                Controls.card("Who beats whom", Phrases.count(game.choices().size(), "shape") + ". " + balance);
        card.with(shapes).grow(new Scroller(meetings)).with(bestMix, buttons);
        fill(Stack.row(12).grow(poster, 5).grow(card, 4), shapes);
    }

    private void pickOut(Shape own) {
        diagram.draw(game, own);
        List<Shape> named = game.choices().size() <= Wording.FEW_SHAPES ? game.choices() : List.of(own);
        bestMix.setText(String.join("\n", RuleWording.bestMix(game.rules(), named)));
        meetings.fill(game.choices().stream()
                .filter(other -> !other.equals(own))
                .map(other -> new Meeting(game.rules().outcome(own, other), RuleWording.rule(game.rules(), own, other)))
                .sorted(Comparator.comparing(Meeting::outcome))
                .toList());
    }
}
