package sps.cli.results;

import java.math.BigDecimal;
import java.math.RoundingMode;
import sps.core.arena.Estimate;

/** A measurement in words, for the table and the report. The interval is empty if there is none. */
record Figure(String value, String interval) {
    /** Words a return, or a difference of two. */
    static Figure of(Estimate estimate) {
        String margin = estimate.hasInterval() ? "± " + unsigned(estimate.high() - estimate.value()) : "";
        return new Figure(signed(estimate.value()), margin);
    }

    /** Words an exploitability, whose interval is lopsided. */
    static Figure lopsided(Estimate estimate) {
        return new Figure(unsigned(estimate.value()), estimate.hasInterval() ? range(estimate) : "");
    }

    /** Through {@link BigDecimal}, which knows no locale and no minus zero. */
    static BigDecimal rounded(double value, int decimals) {
        return BigDecimal.valueOf(value).setScale(decimals, RoundingMode.HALF_UP);
    }

    static String unsigned(double value) {
        return rounded(value, 1).toPlainString();
    }

    static String signed(double value) {
        return (rounded(value, 1).signum() > 0 ? "+" : "") + unsigned(value);
    }

    private static String range(Estimate estimate) {
        BigDecimal low = rounded(estimate.low(), 1);
        BigDecimal high = rounded(estimate.high(), 1);
        // Large ends are rounded outwards to whole rounds, or the table would not fit a terminal.
        int decimals = Math.abs(estimate.value()) < 100 ? 1 : 0;
        String ends =
                low.setScale(decimals, RoundingMode.FLOOR) + " to " + high.setScale(decimals, RoundingMode.CEILING);
        return low.compareTo(high) == 0 ? "(steady)" : "(" + ends + ")";
    }
}
