package sps.swing.welcome;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.swing.ButtonGroup;
import sps.core.host.Setup;
import sps.swing.art.Avatars;
import sps.swing.art.Emblems;
import sps.swing.art.HandColours;
import sps.swing.flow.OpponentWording;
import sps.swing.widget.Controls;
import sps.swing.widget.Stack;

/** The opponents as tiles, from chance to the rival, and then a second person. It is one stop for Tab. */
final class OpponentPicker extends Stack {
    static final List<String> SPECS = List.of("uniform", "frequency", "markov", "champion", "rival");

    private static final int COLUMNS = 2;
    private static final int FRIEND = SPECS.size();

    private final ButtonGroup group = new ButtonGroup();
    private final List<OpponentTile> tiles = new ArrayList<>();
    private int picked;

    OpponentPicker(Setup first, Runnable changed) {
        super(Axis.COLUMN, 6);
        for (String spec : SPECS) {
            tiles.add(new OpponentTile(
                    OpponentWording.title(spec),
                    OpponentWording.about(spec),
                    (g, size) -> Avatars.computer(g, size, spec)));
        }
        tiles.add(new OpponentTile(
                "A friend", "Two of you, choosing in secret.", (g, size) -> Emblems.wave(g, size, HandColours.FRIEND)));
        this.picked = first.isDuel()
                ? FRIEND
                : Math.max(0, SPECS.indexOf(first.opponent().spec()));
        for (OpponentTile tile : tiles) {
            group.add(tile);
            tile.addActionListener(event -> {
                picked = tiles.indexOf(tile);
                changed.run();
            });
            Map.of("LEFT", -1, "RIGHT", 1, "UP", -COLUMNS, "DOWN", COLUMNS)
                    .forEach((key, places) -> Controls.pickByArrow(tile, key, tiles, places));
        }
        for (int left = 0; left < tiles.size(); left += COLUMNS) {
            stretch(Stack.row(6).grow(tiles.get(left)).grow(tiles.get(left + 1)), 1);
        }
    }

    /** The computer opponent that is picked; empty for a second person. */
    Optional<String> spec() {
        return picked == FRIEND ? Optional.empty() : Optional.of(SPECS.get(picked));
    }

    /** Marks the picked tile, or none while an opponent without a tile is in force. */
    void mark(boolean inForce) {
        if (inForce) {
            tiles.get(picked).setSelected(true);
        } else {
            group.clearSelection();
        }
    }
}
