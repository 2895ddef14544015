package sps.cli.results;

import java.util.ArrayList;
import java.util.List;
import sps.core.arena.Estimate;
import sps.core.arena.Placing;

/** The report's ranking: a table in which each row has a bar and its error bar, all on one axis. */
final class RankingChart {
    record Row(
            Placing placing,
            boolean challenger,
            String mean,
            String margin,
            List<Bar> bars,
            String exploitability,
            String range) {}

    /** Its place on the axis is in percent. */
    record Bar(String kind, double left, double width) {}

    private double from;
    private double to;

    private RankingChart(List<Placing> ranking) {
        for (Placing placing : ranking) {
            Estimate estimate = placing.populationReturn();
            from = Math.min(from, estimate.hasInterval() ? estimate.low() : estimate.value());
            to = Math.max(to, estimate.hasInterval() ? estimate.high() : estimate.value());
        }
        if (from == to) {
            from = -1;
            to = 1;
        }
    }

    static List<Row> rows(Summary summary) {
        RankingChart chart = new RankingChart(summary.results().ranking());
        return summary.results().ranking().stream()
                .map(placing -> new Row(
                        placing,
                        summary.gauntlet() && placing.label().equals(summary.challenger()),
                        Summary.signed(placing.populationReturn().value()),
                        Summary.margin(placing.populationReturn(), "±"),
                        chart.bars(placing.populationReturn()),
                        Summary.figure(placing.exploitability().value()),
                        Summary.range(placing.exploitability())))
                .toList();
    }

    private List<Bar> bars(Estimate estimate) {
        double value = estimate.value();
        List<Bar> bars = new ArrayList<>();
        bars.add(bar(value < 0 ? "bar loss" : "bar win", Math.min(0, value), Math.max(0, value)));
        bars.add(bar("zero", 0, 0));
        if (estimate.hasInterval()) {
            bars.add(bar("error", estimate.low(), estimate.high()));
        }
        return bars;
    }

    private Bar bar(String kind, double left, double right) {
        double percent = 100 / (to - from);
        return new Bar(kind, (left - from) * percent, (right - left) * percent);
    }
}
