package sps.cli.results;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Optional;
import sps.cli.terminal.Text;
import sps.core.arena.Estimate;
import sps.core.arena.Progress;
import sps.core.arena.Results;

/** A tournament's results, with the words and figures that the table and the report share. */
public record Summary(Results results, String rulesName, boolean gauntlet) {
    static final String RETURN = "A match's return is wins minus losses. Population return is the mean over opponents.";
    static final String EXPLOITABILITY = "Exploitability is the loss against the hardest opponent; lower is better.";

    String title() {
        return gauntlet ? "Gauntlet" : "Tournament";
    }

    String settings() {
        long matches = results.progress().total();
        return matches + (matches == 1 ? " match of " : " matches of ") + Text.count(results.rounds(), "round")
                + ", rules " + rulesName + ", seed " + results.seed();
    }

    /** Says how far a stopped tournament got. */
    public Optional<String> shortfall() {
        Progress progress = results.progress();
        return progress.isComplete()
                ? Optional.empty()
                : Optional.of("Stopped after " + progress.finished() + " of " + progress.total() + " matches.");
    }

    /** The first bot of a gauntlet, whose pairings are listed first. */
    String challenger() {
        return results.pairings().get(0).player();
    }

    Optional<String> gauntletCaveat() {
        return gauntlet && results.ranking().size() > 2
                ? Optional.of(challenger() + " met all the others, and each of them met only " + challenger() + ".")
                : Optional.empty();
    }

    String intervalNote() {
        return results.ranking().stream()
                        .allMatch(placing -> placing.populationReturn().hasInterval())
                ? "Intervals are 95%."
                : "A 95% interval needs two matches or more for each pair.";
    }

    /** Says whether any bot forfeited a match. */
    public boolean hasForfeits() {
        return results.ranking().stream().anyMatch(placing -> placing.forfeits() > 0);
    }

    /** Through {@link BigDecimal}, which knows no locale and no minus zero. */
    static BigDecimal rounded(double value, int decimals) {
        return BigDecimal.valueOf(value).setScale(decimals, RoundingMode.HALF_UP);
    }

    static String figure(double value) {
        return rounded(value, 1).toPlainString();
    }

    static String signed(double value) {
        return (rounded(value, 1).signum() > 0 ? "+" : "") + figure(value);
    }

    static String margin(Estimate estimate, String plusMinus) {
        return estimate.hasInterval() ? plusMinus + " " + figure(estimate.high() - estimate.value()) : "";
    }

    /** For exploitability, whose interval is lopsided. */
    static String range(Estimate estimate) {
        if (!estimate.hasInterval()) {
            return "";
        }
        String low = figure(estimate.low());
        String high = figure(estimate.high());
        return low.equals(high) ? "(steady)" : "(" + low + " to " + high + ")";
    }
}
