package sps.cli.results;

import static sps.cli.results.ReportPage.html;
import static sps.cli.results.ReportPage.text;

import java.util.List;
import sps.core.arena.Estimate;
import sps.core.arena.Placing;

/** The report's ranking: a table in which each row has a bar and its error bar, all on one axis. */
final class RankingChart {
    private final Summary summary;
    private double from;
    private double to;

    private RankingChart(Summary summary) {
        this.summary = summary;
        for (Placing placing : summary.results().ranking()) {
            Estimate estimate = placing.populationReturn();
            from = Math.min(from, estimate.hasInterval() ? estimate.low() : estimate.value());
            to = Math.max(to, estimate.hasInterval() ? estimate.high() : estimate.value());
        }
        if (from == to) {
            from = -1;
            to = 1;
        }
    }

    static String of(Summary summary) {
        return new RankingChart(summary).table();
    }

    private String table() {
        List<Placing> ranking = summary.results().ranking();
        StringBuilder table = new StringBuilder("<table class=\"ranking\"><thead><tr><th class=\"number\">#</th>")
                .append("<th>Bot</th><th colspan=\"3\">Population return</th><th colspan=\"2\">Exploitability</th>")
                .append("<th>Hardest opponent</th>")
                .append(summary.hasForfeits() ? "<th class=\"number\">Forfeits</th>" : "")
                .append("</tr></thead><tbody>\n");
        ranking.forEach(placing -> table.append(row(placing)));
        return table.append("</tbody></table>").toString();
    }

    private String row(Placing placing) {
        boolean challenger = summary.gauntlet() && placing.label().equals(summary.challenger());
        return html(
                "<tr%s><td class=\"number faint\">%d</td><th scope=\"row\"><span>%s</span></th>"
                        + "<td class=\"number\">%s</td><td class=\"interval\">%s</td><td class=\"plot\">%s</td>"
                        + "<td class=\"number\">%s</td><td class=\"interval\">%s</td><td class=\"rival\"><span>%s</span></td>%s</tr>\n",
                challenger ? " class=\"challenger\"" : "",
                placing.rank(),
                text(placing.label()),
                Summary.signed(placing.populationReturn().value()),
                Summary.margin(placing.populationReturn(), "±"),
                plot(placing.populationReturn()),
                Summary.figure(placing.exploitability().value()),
                Summary.range(placing.exploitability()),
                text(placing.hardestOpponent()),
                summary.hasForfeits() ? "<td class=\"number\">" + placing.forfeits() + "</td>" : "");
    }

    private String plot(Estimate estimate) {
        double value = estimate.value();
        return "<div aria-hidden=\"true\">"
                + span(value < 0 ? "bar loss" : "bar win", Math.min(0, value), Math.max(0, value))
                + span("zero", 0, 0)
                + (estimate.hasInterval() ? span("error", estimate.low(), estimate.high()) : "") + "</div>";
    }

    private String span(String kind, double left, double right) {
        double percent = 100 / (to - from);
        return html(
                "<i class=\"%s\" style=\"left:%.2f%%;width:%.2f%%\"></i>",
                kind, (left - from) * percent, (right - left) * percent);
    }
}
