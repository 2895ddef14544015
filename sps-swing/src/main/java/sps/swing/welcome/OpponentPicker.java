package sps.swing.welcome;

import java.awt.EventQueue;
import java.awt.event.MouseEvent;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.swing.ButtonGroup;
import sps.core.game.Opponent;
import sps.core.host.Ladder;
import sps.swing.art.Avatars;
import sps.swing.art.Drawing;
import sps.swing.art.Emblems;
import sps.swing.art.HandColours;
import sps.swing.flow.OpponentWording;
import sps.swing.theme.TextStyle;
import sps.swing.widget.Controls;
import sps.swing.widget.Stack;
import sps.swing.widget.Text;

/** The answers to "against whom?": the ladder, from chance to the rival, and then friends. They are one stop for Tab. */
final class OpponentPicker extends Stack {
    static final String FRIENDS = "Friends";
    static final List<String> TILED = Stream.concat(Ladder.rungs().stream().map(Opponent::spec), Stream.of(FRIENDS))
            .toList();

    private final ButtonGroup group = new ButtonGroup();
    private final Map<String, OpponentTile> tiles = new HashMap<>();
    private final Stack legend = Stack.row(4).centred();

    /** Takes what is told of each pick, and what is told of a click on the friends. */
    OpponentPicker(Consumer<String> picked, Runnable friendsClicked) {
        super(Axis.COLUMN, 3);
        Text question = new Text("Against whom? Easiest first", TextStyle.HEADING).lines(1);
        legend.with(OpponentTile.tick(14), new Text("beaten", TextStyle.SMALL).lines(1));
        legend.setVisible(false);
        with(Stack.row(5).centred().grow(question).with(legend));
        for (String spec : TILED) {
            OpponentTile tile = tileOf(spec);
            Controls.onSelect(tile, () -> picked.accept(spec));
            // Arrow keys must be able to pass the tile, so only a click leads on from it.
            tile.addActionListener(event -> {
                if (spec.equals(FRIENDS) && EventQueue.getCurrentEvent() instanceof MouseEvent) {
                    friendsClicked.run();
                }
            });
            tiles.put(spec, tile);
            group.add(tile);
            stretch(tile);
        }
    }

    private static OpponentTile tileOf(String spec) {
        if (spec.equals(FRIENDS)) {
            Drawing.Painter wave = (g, size) -> Emblems.wave(g, size, HandColours.FRIEND);
            return new OpponentTile("", FRIENDS, "A duel, a party or a knockout.", wave);
        }
        String rung = Integer.toString(TILED.indexOf(spec) + 1);
        Drawing.Painter face = (g, size) -> Avatars.computer(g, size, spec);
        return new OpponentTile(rung, OpponentWording.title(spec), OpponentWording.about(spec), face);
    }

    void markBeaten(List<String> specs) {
        tiles.forEach((spec, tile) -> tile.markBeaten(specs.contains(spec)));
        legend.setVisible(TILED.stream().anyMatch(specs::contains));
    }

    /** Picks an opponent's tile, or none if it has none. */
    void select(String spec) {
        group.clearSelection();
        Optional.ofNullable(tiles.get(spec)).ifPresent(tile -> tile.setSelected(true));
    }
}
