package sps.cli.results;

import java.util.List;
import sps.core.arena.Placing;

/** A row of the report's ranking. The template calls the methods that are not private. */
final class RankingRow {
    private final Summary summary;
    private final Placing placing;
    private final Axis axis;

    private RankingRow(Summary summary, Placing placing, Axis axis) {
        this.summary = summary;
        this.placing = placing;
        this.axis = axis;
    }

    static List<RankingRow> all(Summary summary) {
        List<Placing> ranking = summary.ranking();
        Axis axis = new Axis(ranking.stream().map(Placing::populationReturn).toList());
        return ranking.stream()
                .map(placing -> new RankingRow(summary, placing, axis))
                .toList();
    }

    Placing placing() {
        return placing;
    }

    List<String> spec() {
        return summary.spec(placing.label());
    }

    boolean challenger() {
        return summary.mode() == Summary.Mode.GAUNTLET && summary.challengers().contains(placing.label());
    }

    String mean() {
        return Summary.signed(placing.populationReturn().value());
    }

    String margin() {
        return Summary.margin(placing.populationReturn(), "±");
    }

    List<Axis.Bar> bars() {
        return axis.bars(placing.populationReturn());
    }

    Summary.Matches matches() {
        return summary.matches(placing.label());
    }

    String exploitability() {
        return Summary.figure(placing.exploitability().value());
    }

    String range() {
        return Summary.range(placing.exploitability());
    }
}
