package sps.swing.review;

import java.awt.AlphaComposite;
import java.util.List;
import java.util.Map;
import javax.swing.JComponent;
import sps.core.review.Review;
import sps.core.rules.Shape;
import sps.swing.art.Brush;
import sps.swing.art.Drawing;
import sps.swing.art.HandColours;
import sps.swing.art.ShapeArt;
import sps.swing.flow.Wording;
import sps.swing.theme.Ink;
import sps.swing.theme.TextStyle;
import sps.swing.widget.Stack;
import sps.swing.widget.Text;

/** The mix of shapes: each is drawn with an area that is its share. */
final class MixChart {
    /** So many shapes fit in a row. Of a table with more, those that were never played are left out. */
    private static final int IN_A_ROW = 4;
    /** A shape that was never played is still drawn, small and faint. */
    private static final double SMALLEST = 0.3;

    private MixChart() {}

    static Chart of(String title, Review review, HandColours colours) {
        Map<Shape, Long> mix = review.mix();
        List<Map.Entry<Shape, Long>> played = mix.entrySet().stream()
                .filter(shape -> mix.size() <= IN_A_ROW || shape.getValue() > 0)
                .sorted(Map.Entry.<Shape, Long>comparingByValue().reversed())
                .toList();
        boolean all = played.size() <= Wording.FEW_SHAPES;
        List<Map.Entry<Shape, Long>> shown = all ? played : played.subList(0, IN_A_ROW);
        int columns = shown.size() <= IN_A_ROW ? shown.size() : (shown.size() + 1) / 2;
        Stack rows = Stack.column(4);
        for (int first = 0; first < shown.size(); first += columns) {
            Stack row = Stack.row(8);
            for (Map.Entry<Shape, Long> shape : shown.subList(first, Math.min(shown.size(), first + columns))) {
                double size =
                        Math.sqrt(shape.getValue() / Math.max(1.0, shown.get(0).getValue()));
                String share = Chart.percent(shape.getValue(), review.rounds());
                row.grow(column(shape.getKey(), colours, size, share));
            }
            rows.grow(row);
        }
        return new Chart(all ? title : title + ", commonest", review.describeMix(), rows);
    }

    private static JComponent column(Shape shape, HandColours colours, double relativeSize, String share) {
        Drawing picture = new Drawing(0, (g, room) -> {
            double size = room * Math.max(SMALLEST, relativeSize);
            Brush.fill(g, Ink.STAGE_TOP.color(), Brush.disc(room / 2, room / 2, size / 2));
            g.setComposite(AlphaComposite.SrcOver.derive(relativeSize > 0 ? 1 : 0.4f));
            ShapeArt.paint(g, shape, colours, room / 2, room / 2 - size * 0.03, size * 0.86);
        });
        Text figure = new Text(share, TextStyle.STRONG, relativeSize < 1 ? Ink.ON_STAGE : Ink.GOLD).centred();
        Text name = new Text(shape.name(), TextStyle.SMALL, Ink.STAGE_MUTED).centred();
        Stack column = Stack.column(0).spring().grow(picture, 20, 110);
        return column.with(figure.lines(1), name.lines(shape.name().contains(" ") ? 2 : 1))
                .spring();
    }
}
