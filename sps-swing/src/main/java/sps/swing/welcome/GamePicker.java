package sps.swing.welcome;

import java.util.List;
import javax.swing.ButtonGroup;
import javax.swing.JComponent;
import javax.swing.JToggleButton;
import sps.core.game.Game;
import sps.swing.flow.Wording;
import sps.swing.theme.TextStyle;
import sps.swing.widget.Controls;
import sps.swing.widget.Stack;

/** A button for each preset, one of which is down. */
public final class GamePicker extends Stack {
    private final List<Game> games = Game.all();
    private Game selected;

    GamePicker(Game first, Runnable changed) {
        super(Axis.ROW, 2);
        this.selected = first;
        ButtonGroup group = new ButtonGroup();
        for (Game game : games) {
            JToggleButton button =
                    new JToggleButton(Wording.capital(game.id()), game.id().equals(first.id()));
            TextStyle.STRONG.on(button);
            button.setOpaque(false);

            button.getAccessibleContext().setAccessibleDescription(Wording.about(game));
            button.addActionListener(event -> {
                selected = game;
                changed.run();
            });
            Controls.bind(button, JComponent.WHEN_FOCUSED, "LEFT", () -> step(-1));
            Controls.bind(button, JComponent.WHEN_FOCUSED, "RIGHT", () -> step(1));
            group.add(button);
            grow(button);
        }
    }

    private void step(int by) {
        JToggleButton next = (JToggleButton) getComponent(Math.floorMod(games.indexOf(selected) + by, games.size()));
        next.doClick(0);
        next.requestFocusInWindow();
    }

    Game selected() {
        return selected;
    }
}
