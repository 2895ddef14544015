package sps.swing.welcome;

import java.awt.EventQueue;
import java.awt.event.MouseEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.swing.ButtonGroup;
import org.jspecify.annotations.Nullable;
import sps.core.game.Opponent;
import sps.core.host.Ladder;
import sps.core.host.Setup;
import sps.swing.art.Avatars;
import sps.swing.art.Drawing;
import sps.swing.art.Emblems;
import sps.swing.art.HandColours;
import sps.swing.flow.OpponentWording;
import sps.swing.theme.Ink;
import sps.swing.theme.TextStyle;
import sps.swing.widget.Controls;
import sps.swing.widget.FormRow;
import sps.swing.widget.Stack;
import sps.swing.widget.Text;

/**
 * The one control for "against whom?". It is the ladder, from chance to the rival, and then friends, which are one stop for
 * Tab. While more options need their room, it is a list of every opponent instead.
 */
final class OpponentPicker extends Stack {
    private static final String FRIENDS = "Friends";
    private static final List<String> TILED = Stream.concat(
                    Ladder.rungs().stream().map(Opponent::spec), Stream.of(FRIENDS))
            .toList();

    private final ButtonGroup group = new ButtonGroup();
    private final List<OpponentTile> tiles = new ArrayList<>();
    private final Stack grid = Stack.column(3);
    private final Stack legend = Stack.row(4).centred();
    private final Stack shelf = Stack.column(0);
    private final Runnable changed;
    private @Nullable SpecPicker list;
    private @Nullable FormRow listRow;
    private String picked;

    /** Takes what is told of each change, and what is told that friends were picked, and whether by mouse. */
    OpponentPicker(Setup first, Runnable changed, Consumer<Boolean> friendsPicked) {
        super(Axis.COLUMN, 0);
        this.changed = changed;
        this.picked = first.isDuel() ? FRIENDS : first.opponent().spec();
        for (String spec : TILED) {
            OpponentTile tile = spec.equals(FRIENDS)
                    ? new OpponentTile(
                            0,
                            FRIENDS,
                            "A duel, a party or a knockout.",
                            (g, size) -> Emblems.wave(g, size, HandColours.FRIEND))
                    : new OpponentTile(
                            TILED.indexOf(spec) + 1,
                            OpponentWording.title(spec),
                            OpponentWording.about(spec),
                            (g, size) -> Avatars.computer(g, size, spec));
            tiles.add(tile);
            group.add(tile);
            tile.addActionListener(event -> {
                picked = spec;
                changed.run();
                if (spec.equals(FRIENDS)) {
                    friendsPicked.accept(EventQueue.getCurrentEvent() instanceof MouseEvent);
                }
            });
            Map.of("LEFT", -1, "RIGHT", 1, "UP", -1, "DOWN", 1)
                    .forEach((key, places) -> Controls.pickByArrow(tile, key, tiles, places));
        }
        grid.with(Stack.row(5)
                .centred()
                .grow(new Text("Against whom? Easiest first", TextStyle.HEADING, Ink.TEXT).lines(1))
                .with(legend));
        legend.with(new Drawing(14, OpponentTile::paintTick), new Text("beaten", TextStyle.SMALL, Ink.MUTED).lines(1))
                .setVisible(false);
        tiles.forEach(tile -> grid.stretch(tile, 1));
        stretch(grid, 1).with(shelf);
        showAsList(false);
    }

    /** The computer opponent that is picked, as it was typed; empty for friends. */
    Optional<String> spec() {
        return Optional.of(picked).filter(spec -> !spec.equals(FRIENDS));
    }

    /** Says whether the pick can be seen, which among the tiles that of a script cannot. */
    boolean showsItsPick() {
        return shelf.isVisible() || TILED.contains(picked);
    }

    void markBeaten(List<String> specs) {
        for (int place = 0; place < tiles.size(); place++) {
            tiles.get(place).markBeaten(specs.contains(TILED.get(place)));
        }
        legend.setVisible(TILED.stream().anyMatch(specs::contains));
    }

    void showAsList(boolean asList) {
        if (asList) {
            specs().select(picked);
        } else if (TILED.contains(picked)) {
            tiles.get(TILED.indexOf(picked)).setSelected(true);
        } else {
            group.clearSelection();
        }
        grid.setVisible(!asList);
        shelf.setVisible(asList);
    }

    /** It is built when it is first needed, so the window opens without it. */
    private SpecPicker specs() {
        if (list == null) {
            SpecPicker made = new SpecPicker(
                    "Opponent", OpponentWording::title, new SpecPicker.Other("Script…", "Script", "script:rock,paper"));
            made.offer(
                    Stream.concat(TILED.stream(), Opponent.builtIn().stream().map(Opponent::spec))
                            .distinct()
                            .toList(),
                    picked);
            made.onChange(() -> {
                picked = made.spec();
                changed.run();
            });
            list = made;
            listRow = new FormRow("Against", made, made.field());
            shelf.with(listRow);
        }
        return list;
    }

    void explain(String problem) {
        if (listRow != null) {
            listRow.complain(problem);
        }
    }

    void takeFocus() {
        specs().field().requestFocusInWindow();
    }
}
