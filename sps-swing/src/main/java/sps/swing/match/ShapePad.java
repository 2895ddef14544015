package sps.swing.match;

import static com.formdev.flatlaf.util.UIScale.scale;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import javax.swing.JPanel;
import sps.core.host.Typed;
import sps.core.rules.Shape;
import sps.swing.art.HandColours;
import sps.swing.flow.Wording;
import sps.swing.widget.Controls;
import sps.swing.widget.HeightForWidth;

/** The buttons of all shapes: one row of tiles for a few, a grid for many. It is one stop for Tab; arrows go inside. */
final class ShapePad extends JPanel implements HeightForWidth {
    private static final int GAP = 8;
    private static final int TILE_GAP = 12;
    private static final int STRIP_WIDTH = 160;
    private static final int STRIP_HEIGHT = 40;

    private final List<ShapeButton> all = new ArrayList<>();
    private final boolean secret;
    private List<ShapeButton> shown = all;
    private int current;

    /** The buttons of a secret pad never take the focus, where a screen reader would speak them. */
    ShapePad(List<Shape> shapes, HandColours colours, boolean secret, Consumer<Shape> play) {
        super(null);
        this.secret = secret;
        setOpaque(false);
        for (Shape shape : shapes) {
            ShapeButton button = new ShapeButton(shape, colours, secret, () -> play.accept(shape));
            Controls.bind(button, "LEFT", () -> move(-1));
            Controls.bind(button, "RIGHT", () -> move(1));
            Controls.bind(button, "UP", () -> move(-columns(getWidth())));
            Controls.bind(button, "DOWN", () -> move(columns(getWidth())));
            all.add(button);
            add(button);
        }
        filter("");
    }

    boolean isGrid() {
        return all.size() > Wording.FEW_SHAPES;
    }

    /** Hides the shapes whose names lack some text. */
    void filter(String text) {
        String wanted = Typed.trim(text).toLowerCase(Locale.ROOT);
        all.forEach(button ->
                button.setVisible(button.getName().toLowerCase(Locale.ROOT).contains(wanted)));
        shown = all.stream().filter(ShapeButton::isVisible).toList();
        current = 0;
        leaveOneTabStop();
        revalidate();
        repaint();
    }

    /** Gives the focus to the button so many places on from the one that last had it. */
    void move(int places) {
        if (current + places >= 0 && current + places < shown.size()) {
            current += places;
            ShapeButton button = shown.get(current);
            button.setFocusable(true);
            button.requestFocusInWindow();
            leaveOneTabStop();
        }
    }

    private void leaveOneTabStop() {
        for (int i = 0; i < shown.size(); i++) {
            shown.get(i).setFocusable(i == current && !secret);
        }
    }

    private int columns(int width) {
        return isGrid() ? Math.max(1, width / scale(STRIP_WIDTH)) : all.size();
    }

    @Override
    public int heightAt(int width) {
        int rows = (shown.size() + columns(width) - 1) / columns(width);
        return rows * scale(STRIP_HEIGHT + GAP) - scale(GAP);
    }

    @Override
    public void doLayout() {
        int columns = columns(getWidth());
        int gap = scale(isGrid() ? GAP : TILE_GAP);
        int height = isGrid() ? scale(STRIP_HEIGHT) : getHeight();
        for (int i = 0; i < shown.size(); i++) {
            int left = (getWidth() + gap) * (i % columns) / columns;
            int right = (getWidth() + gap) * (i % columns + 1) / columns - gap;
            shown.get(i).setBounds(left, i / columns * (height + gap), right - left, height);
        }
    }
}
