package sps.cli.review;

import static java.util.stream.Collectors.joining;

import com.google.common.math.IntMath;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.stream.IntStream;
import sps.cli.terminal.Dialogue;
import sps.cli.terminal.Ink;
import sps.cli.terminal.Look;
import sps.cli.terminal.Output;
import sps.cli.terminal.Text;

/** Draws a lead in a terminal, as columns that rise from a level line or hang from it. */
final class LeadChart {
    private static final int ROWS = 10;
    private static final int WIDEST_ROUND = 4;
    private static final int POINTS_SPOKEN = 5;

    private final Look look;
    private final double highest;
    private final double lowest;
    private final double perRow;
    private final int margin;
    private final double[] columns;

    private LeadChart(List<Double> leads, Look look) {
        this.look = look;
        highest = Collections.max(leads);
        lowest = Collections.min(leads);
        // A short match is drawn at one round a row, and not stretched to the full height.
        boolean whole = leads.stream().allMatch(lead -> lead == Math.rint(lead));
        perRow = Math.max((highest - lowest) / ROWS, whole ? 1 : Double.MIN_NORMAL);
        margin = Math.max(signed(highest).length(), signed(lowest).length());
        int steps = leads.size() - 1;
        int room = look.columns() - margin - 2;
        columns = new double[steps > room ? room : steps * Math.min(WIDEST_ROUND, room / steps)];
        // Each column shows the last of the points that it covers.
        Arrays.setAll(columns, x -> leads.get(IntMath.divide((x + 1) * steps, columns.length, RoundingMode.UP)));
    }

    static void print(String caption, NavigableMap<Long, Double> lead, Dialogue screen) {
        if (screen.look().plain()) {
            screen.say(caption + ": " + spoken(List.copyOf(lead.entrySet())) + ".");
            return;
        }
        screen.say(Ink.FAINT, caption + ":");
        new LeadChart(List.copyOf(lead.values()), screen.look()).draw(lead.lastKey(), screen.out());
    }

    private static String spoken(List<Map.Entry<Long, Double>> points) {
        return IntStream.rangeClosed(1, POINTS_SPOKEN)
                .map(part -> IntMath.divide(part * (points.size() - 1), POINTS_SPOKEN, RoundingMode.UP))
                .distinct()
                .mapToObj(points::get)
                .map(point -> signed(point.getValue()) + " after round " + point.getKey())
                .collect(joining(", "));
    }

    private void draw(long rounds, Output out) {
        int above = (int) Math.round(highest / perRow);
        int below = (int) Math.round(-lowest / perRow);
        String line = look.glyph("─", "-").repeat(columns.length);
        String level = Text.padStart("0", margin) + look.glyph(" ┼", " +") + line;
        for (int row = above; row >= -below; row--) {
            String label = row == above ? signed(highest) : row == -below ? signed(lowest) : "";
            out.println(row == 0 ? look.paint(Ink.FAINT, level) : axis(label) + cells(row));
        }
        out.println(look.paint(Ink.FAINT, Text.padStart("round " + rounds, margin + 2 + columns.length)));
    }

    private String axis(String label) {
        return look.paint(Ink.FAINT, Text.padStart(label, margin) + look.glyph(" │", " |"));
    }

    /** Draws one row, counted up from the level line, or down if it is negative. */
    private String cells(int row) {
        String half = row > 0 ? look.glyph("▄", ".") : look.glyph("▀", "'");
        StringBuilder cells = new StringBuilder();
        for (double lead : columns) {
            long halves = Math.round(2 * Integer.signum(row) * lead / perRow) - 2L * (Math.abs(row) - 1);
            cells.append(halves >= 2 ? look.glyph("█", "#") : halves == 1 ? half : " ");
        }
        return look.paint(row > 0 ? Ink.GREEN : Ink.RED, cells.toString().stripTrailing());
    }

    /** Writes a lead with its sign, and with a decimal only if it has one. */
    static String signed(double lead) {
        BigDecimal rounded = BigDecimal.valueOf(lead).setScale(1, RoundingMode.HALF_UP);
        return (rounded.signum() > 0 ? "+" : "") + rounded.stripTrailingZeros().toPlainString();
    }
}
