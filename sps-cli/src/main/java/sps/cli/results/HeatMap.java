package sps.cli.results;

import com.google.common.collect.Lists;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import sps.core.arena.Estimate;
import sps.core.arena.Pairing;
import sps.core.arena.Placing;

/**
 * The report's heat map: a grid of all pairs or, for a gauntlet, where that would be nearly empty, a tile a pair. The
 * template calls the methods that are not private.
 */
final class HeatMap {
    /** With more bots than this, cells shrink and lose their decimal. */
    private static final int ROOMY = 12;

    /** From this depth of colour on, a figure is written in white. */
    private static final double DEEP = 0.8;

    record Shade(String side, double depth) {}

    record Result(String opponent, String figure, String margin, Shade shade, String classes, String details) {}

    /** Holds no result where a bot would meet itself. */
    record Cell(@Nullable Result met) {}

    record Row(String label, List<Cell> cells) {}

    private final Summary summary;

    private final double largest;

    HeatMap(Summary summary) {
        this.summary = summary;
        this.largest = summary.results().pairings().stream()
                .mapToDouble(pairing -> Math.abs(pairing.meanReturn().value()))
                .reduce(1, Math::max);
    }

    String challenger() {
        return summary.results().labels().get(0);
    }

    String extreme() {
        return Figure.unsigned(largest);
    }

    List<Shade> legend() {
        return IntStream.rangeClosed(-8, 8)
                .mapToObj(step -> shade(largest * step / 8))
                .toList();
    }

    /** The columns. In a comparison the two are only rows, and their opponents only columns. */
    List<String> labels() {
        return ranked().filter(label -> !summary.challengers().contains(label)).toList();
    }

    private Stream<String> ranked() {
        return summary.results().ranking().stream().map(Placing::label);
    }

    boolean dense() {
        return summary.mode() != Summary.Mode.GAUNTLET && labels().size() > ROOMY;
    }

    List<Row> rows() {
        return (summary.challengers().isEmpty() ? ranked() : summary.challengers().stream())
                .map(player -> new Row(player, cells(summary.pairingsOf(player))))
                .toList();
    }

    private List<Cell> cells(Map<String, Pairing> byOpponent) {
        return Lists.transform(
                labels(),
                opponent -> new Cell(byOpponent.containsKey(opponent) ? result(byOpponent.get(opponent)) : null));
    }

    List<Result> tiles() {
        return summary.pairingsOf(challenger()).values().stream()
                .sorted(Comparator.comparing(Pairing::meanReturn, Comparator.comparing(Estimate::value)))
                .map(this::result)
                .toList();
    }

    private Result result(Pairing pairing) {
        Estimate mean = pairing.meanReturn();
        Shade shade = shade(mean.value());
        Figure full = Figure.of(mean);
        String figure = dense() ? Figure.rounded(mean.value(), 0).toPlainString() : full.value();
        String classes = shade.side()
                + (shade.depth() >= DEEP ? " deep" : "")
                + (mean.low() <= 0 && mean.high() >= 0 ? " unsure" : "")
                + (pairing.forfeits() > 0 ? " forfeited" : "");
        String details = pairing.player() + " against " + pairing.opponent() + ": "
                + (full.value() + " " + full.interval()).strip()
                + ", " + pairing.matches() + " played, " + pairing.won() + " won, " + pairing.drawn() + " drawn, "
                + pairing.lost() + " lost"
                + (pairing.forfeits() > 0 ? ", " + pairing.forfeits() + " forfeited" : "");
        return new Result(pairing.opponent(), figure, full.interval(), shade, classes, details);
    }

    /** A square root, or beside one rout every close contest would be blank. */
    private Shade shade(double mean) {
        return new Shade(mean < 0 ? "loss" : "win", Math.sqrt(Math.abs(mean) / largest));
    }
}
