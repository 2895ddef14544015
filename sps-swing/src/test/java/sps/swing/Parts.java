package sps.swing;

import java.awt.Component;
import java.awt.Container;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.CellRendererPane;
import javax.swing.JComponent;
import javax.swing.JTable;
import sps.swing.theme.Zoom;
import sps.swing.widget.Text;

/** Looks at components as a player or a screen reader does. */
public final class Parts {
    private Parts() {}

    public static <T> List<T> visible(Component root, Class<T> type) {
        return walk(root).filter(type::isInstance).map(type::cast).toList();
    }

    private static Stream<Component> walk(Component part) {
        if (!part.isVisible() || part instanceof CellRendererPane) {
            return Stream.empty();
        }
        Component[] children = part instanceof Container parent ? parent.getComponents() : new Component[0];
        return Stream.concat(Stream.of(part), Stream.of(children).flatMap(Parts::walk));
    }

    public static <T extends Component> T named(Component root, Class<T> type, String name) {
        return visible(root, type).stream()
                .filter(part -> name.equals(part.getAccessibleContext().getAccessibleName()))
                .findFirst()
                .orElseThrow(() ->
                        new AssertionError("no " + type.getSimpleName() + " '" + name + "' among " + words(root)));
    }

    public static List<String> words(Component root) {
        return visible(root, Text.class).stream().map(Text::getText).toList();
    }

    /** The rows of the one table in view, with bars between the cells. */
    public static List<String> rows(Component root) {
        JTable table = visible(root, JTable.class).get(0);
        return IntStream.range(0, table.getRowCount())
                .mapToObj(row -> String.join(
                        "|",
                        IntStream.range(0, table.getColumnCount())
                                .mapToObj(column -> (String) table.getValueAt(row, column))
                                .toList()))
                .toList();
    }

    /** Lays a component out without a window, and paints it. */
    public static BufferedImage paint(JComponent root, int width, int height, int scale) {
        root.setSize(width, height);
        Zoom.fit(root);
        // A scroll pane learns its width in the first pass, and its content's height in the second.
        layOut(root);
        layOut(root);
        BufferedImage image = new BufferedImage(width * scale, height * scale, BufferedImage.TYPE_INT_RGB);
        Graphics2D g = image.createGraphics();
        g.scale(scale, scale);
        root.paint(g);
        g.dispose();
        return image;
    }

    private static void layOut(Component part) {
        part.invalidate();
        part.doLayout();
        if (part instanceof Container parent) {
            Stream.of(parent.getComponents()).forEach(Parts::layOut);
        }
    }
}
