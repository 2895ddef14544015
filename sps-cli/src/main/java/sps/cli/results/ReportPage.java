package sps.cli.results;

import static java.util.Map.entry;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import sps.cli.exec.ForfeitNotices;
import sps.cli.page.Template;
import sps.core.arena.Pairing;
import sps.wording.Phrases;

/** The page of {@code --report}: one file, with no script and nothing to fetch. The template escapes every value. */
public final class ReportPage {
    private ReportPage() {}

    /** Returns the page's HTML. */
    public static String of(Summary summary) {
        int bots = summary.results().ranking().size();
        List<String> firstForfeits = summary.results().pairings().stream()
                .map(Pairing::firstForfeit)
                .flatMap(Optional::stream)
                .map(ForfeitNotices::sentence)
                .toList();
        String rankingNote = String.join(
                " ",
                Summary.RETURN,
                Summary.EXPLOITABILITY,
                summary.intervalNote(),
                summary.caveat().orElse(""));
        return Template.fill(
                ReportPage.class,
                "report.html",
                Map.ofEntries(
                        entry(
                                "heading",
                                summary.mode() == Summary.Mode.COMPARISON
                                        ? String.join(" compared with ", summary.challengers())
                                        : summary.title() + " of " + Phrases.count(bots, "bot")),
                        entry("settings", summary.settings()),
                        entry("shortfall", summary.shortfall().stream().toList()),
                        entry("played", bots > 0),
                        entry("gauntlet", summary.mode() == Summary.Mode.GAUNTLET),
                        entry("verdict", summary.verdict().orElse("")),
                        entry(
                                "differences",
                                summary.comparison().map(found -> Differences.of(summary, found)).stream()
                                        .toList()),
                        entry("hasForfeits", summary.hasForfeits()),
                        entry("rankingNote", rankingNote),
                        entry("ranking", RankingRow.all(summary)),
                        entry("heat", new HeatMap(summary)),
                        entry("firstForfeits", firstForfeits)));
    }
}
