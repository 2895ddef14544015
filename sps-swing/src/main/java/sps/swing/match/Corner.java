package sps.swing.match;

import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.stream.IntStream;
import javax.swing.JComponent;
import javax.swing.JLabel;
import sps.core.play.Duel;
import sps.core.rules.Shape;
import sps.swing.art.Drawing;
import sps.swing.art.HandColours;
import sps.swing.art.Keycap;
import sps.swing.art.ShapeArt;
import sps.swing.flow.DuelKeys;
import sps.swing.flow.MatchPresenter;
import sps.swing.theme.Ink;
import sps.swing.theme.TextStyle;
import sps.swing.widget.Button;
import sps.swing.widget.Controls;
import sps.swing.widget.Stack;
import sps.swing.widget.Text;

/** One person's side of a duel: their keys, and whether they have chosen. It is never told what. */
final class Corner extends Stack {
    private static final int MOST_IN_A_ROW = 4;

    private final Text state = new Text("", TextStyle.LABEL, Ink.MUTED).pill();
    private final Button turn;

    Corner(MatchPresenter match, Duel.Side side, Runnable takeTurn) {
        super(Axis.COLUMN, 4);
        List<String> keys = DuelKeys.of(side, match.game());
        String label = keys.isEmpty() ? "Take my turn" : "Use the mouse";
        this.turn = Controls.named(TextStyle.LABEL.on(new Button(label, takeTurn)), match.name(side) + ": " + label);
        turn.setRequestFocusEnabled(false);
        addMouseListener(new MouseAdapter() {
            @Override
            public void mouseClicked(MouseEvent event) {
                if (turn.isVisible() && event.getClickCount() == 1) {
                    takeTurn.run();
                }
            }
        });
        Stack legend = Stack.column(2);
        List<JComponent> tiles = IntStream.range(0, keys.size())
                .mapToObj(i -> key(
                        keys.get(i),
                        match.game().choices().get(i),
                        Sides.colours(match, side),
                        keys.size() > MOST_IN_A_ROW))
                .toList();
        // As on the keyboard, three keys lie above the rest.
        int above = keys.size() > MOST_IN_A_ROW ? 3 : 0;
        for (List<JComponent> line : List.of(tiles.subList(0, above), tiles.subList(above, tiles.size()))) {
            Stack row = Stack.row(2);
            line.forEach(row::grow);
            row.setVisible(!line.isEmpty());
            legend.grow(row);
        }
        if (keys.isEmpty()) {
            legend.grow(new Text(match.name(side), TextStyle.TITLE, Ink.TEXT).centred());
        }
        card().pad(10, 12)
                .grow(legend)
                .fixed(Stack.row(4).centred().fixed(state, 92).spring().with(turn), 32);
    }

    private static JComponent key(String key, Shape shape, HandColours colours, boolean low) {
        Drawing picture = new Drawing(0, (g, size) -> ShapeArt.paint(g, shape, colours, size / 2, size / 2, size));
        Text name = new Text(shape.name(), TextStyle.LABEL, Ink.TEXT).centred().lines(1);
        JLabel cap = Controls.named(new JLabel(new Keycap(key)), key + " for " + shape.name());
        return low
                ? Stack.column(0)
                        .grow(Stack.row(2)
                                .spring()
                                .grow(picture, 20, 40)
                                .with(cap)
                                .spring())
                        .with(name)
                : Stack.column(2).grow(picture).with(name, cap);
    }

    void refresh(boolean chosen) {
        state.say(chosen ? "Ready" : "Choosing…", chosen ? Ink.WIN : Ink.MUTED);
        turn.setVisible(!chosen);
    }
}
