package sps.cli.results;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import sps.core.arena.Estimate;

/** One scale for the bars and error bars of a table in the report. */
final class Axis {
    /** Its place on the axis is in percent. */
    record Bar(String kind, double left, double width) {}

    private double from;
    private double to;

    Axis(Collection<Estimate> estimates) {
        for (Estimate estimate : estimates) {
            from = Math.min(from, estimate.hasInterval() ? estimate.low() : estimate.value());
            to = Math.max(to, estimate.hasInterval() ? estimate.high() : estimate.value());
        }
        if (from == to) {
            from = -1;
            to = 1;
        }
    }

    List<Bar> bars(Estimate estimate) {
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
