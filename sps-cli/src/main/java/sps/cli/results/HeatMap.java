package sps.cli.results;

import static sps.cli.results.ReportPage.html;
import static sps.cli.results.ReportPage.text;

import com.google.common.collect.HashBasedTable;
import com.google.common.collect.Table;
import java.util.Comparator;
import java.util.List;
import sps.core.arena.Estimate;
import sps.core.arena.Pairing;
import sps.core.arena.Placing;

/** The report's heat map: a grid of all pairs or, for a gauntlet, where that would be nearly empty, a tile a pair. */
final class HeatMap {
    /** With more bots than this, cells shrink and lose their decimal. */
    private static final int ROOMY = 12;

    /** From this depth of colour on, a figure is written in white. */
    private static final double DEEP = 0.8;

    private final List<Pairing> pairings;
    private final List<String> labels;
    private final double extreme;

    private HeatMap(Summary summary) {
        pairings = summary.results().pairings();
        labels = summary.results().ranking().stream().map(Placing::label).toList();
        extreme = pairings.stream()
                .mapToDouble(pairing -> Math.abs(pairing.meanReturn().value()))
                .reduce(1, Math::max);
    }

    static String note(Summary summary) {
        return (summary.gauntlet()
                        ? "The mean return of " + summary.challenger() + " against each opponent, hardest first."
                        : "The mean return of each row against each column.")
                + " A figure in italics is within its 95% interval of zero"
                + (summary.hasForfeits() ? ", and an underlined one includes forfeits." : ".")
                + " Point at a figure for details.";
    }

    static String of(Summary summary) {
        HeatMap map = new HeatMap(summary);
        return map.legend() + (summary.gauntlet() ? map.tiles(summary.challenger()) : map.grid());
    }

    private String legend() {
        StringBuilder legend = new StringBuilder("<p class=\"legend\">loses " + Summary.figure(extreme) + " <span>");
        for (int step = -8; step <= 8; step++) {
            legend.append(html("<i class=\"%s\" style=\"--depth:%.2f\"></i>", side(step), depth(extreme * step / 8)));
        }
        return legend + "</span> wins " + Summary.figure(extreme) + "</p>\n";
    }

    private String grid() {
        Table<String, String, Pairing> byLabels = HashBasedTable.create();
        pairings.forEach(pairing -> byLabels.put(pairing.player(), pairing.opponent(), pairing));
        boolean dense = labels.size() > ROOMY;
        StringBuilder grid =
                new StringBuilder("<table class=\"heat" + (dense ? " dense" : "") + "\"><thead><tr><td></td>");
        labels.forEach(label -> grid.append(heading("col", label)));
        grid.append("</tr></thead><tbody>\n");
        for (String player : labels) {
            grid.append("<tr>").append(heading("row", player));
            for (String opponent : labels) {
                Pairing pairing = byLabels.get(player, opponent);
                grid.append(pairing == null ? "<td class=\"unmet\"></td>" : cell(pairing, dense));
            }
            grid.append("</tr>\n");
        }
        return grid + "</tbody></table>";
    }

    private static String heading(String scope, String label) {
        return html("<th scope=\"%s\" title=\"%s\"><span>%s</span></th>", scope, text(label), text(label));
    }

    private String cell(Pairing pairing, boolean dense) {
        double mean = pairing.meanReturn().value();
        String figure = dense ? Summary.rounded(mean, 0).toPlainString() : Summary.signed(mean);
        return "<td " + attributes(pairing) + ">" + figure + "</td>";
    }

    private String tiles(String challenger) {
        StringBuilder tiles = new StringBuilder("<ol class=\"tiles\">\n");
        pairings.stream()
                .filter(pairing -> pairing.player().equals(challenger))
                .sorted(Comparator.comparingDouble(
                        pairing -> pairing.meanReturn().value()))
                .forEach(pairing -> tiles.append(html(
                        "<li %s><span>%s</span><b>%s</b> <small>%s</small></li>\n",
                        attributes(pairing),
                        text(pairing.opponent()),
                        Summary.signed(pairing.meanReturn().value()),
                        Summary.margin(pairing.meanReturn(), "±"))));
        return tiles + "</ol>";
    }

    private String attributes(Pairing pairing) {
        Estimate mean = pairing.meanReturn();
        String details = pairing.player() + " against " + pairing.opponent() + ": "
                + (Summary.signed(mean.value()) + " " + Summary.margin(mean, "±")).strip()
                + ", " + pairing.matches() + " played"
                + (pairing.forfeits() > 0 ? ", " + pairing.forfeits() + " forfeited" : "");
        return html(
                "class=\"%s%s%s%s\" style=\"--depth:%.2f\" title=\"%s\"",
                side(mean.value()),
                depth(mean.value()) >= DEEP ? " deep" : "",
                mean.low() <= 0 && mean.high() >= 0 ? " unsure" : "",
                pairing.forfeits() > 0 ? " forfeited" : "",
                depth(mean.value()),
                text(details));
    }

    private static String side(double mean) {
        return mean < 0 ? "loss" : "win";
    }

    /** A square root, or beside one rout every close contest would be blank. */
    private double depth(double mean) {
        return Math.sqrt(Math.abs(mean) / extreme);
    }
}
