package sps.cli.results;

import com.google.common.collect.Lists;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import sps.cli.exec.ForfeitNotices;
import sps.cli.page.Template;
import sps.core.arena.Placing;
import sps.wording.Phrases;

/** The page of {@code --report}: one file, with no script and nothing to fetch. The template escapes every value. */
public record ReportPage(Summary summary) {
    record Row(
            Placing placing,
            List<String> spec,
            boolean challenger,
            Figure mean,
            List<Axis.Bar> bars,
            Summary.Matches matches,
            Figure exploitability) {}

    /** Returns the page's HTML. */
    public String html() {
        int bots = summary.results().ranking().size();
        String heading = summary.mode() == Summary.Mode.COMPARISON
                ? String.join(" compared with ", summary.challengers())
                : summary.title() + " of " + Phrases.count(bots, "bot");
        List<String> firstForfeits = summary.results().pairings().stream()
                .flatMap(pairing -> pairing.firstForfeit().stream())
                .map(ForfeitNotices::sentence)
                .toList();
        Axis axis = new Axis(Lists.transform(summary.ranking(), Placing::populationReturn));
        Map<String, Object> page = new HashMap<>();
        page.put("summary", summary);
        page.put("gauntlet", summary.mode() == Summary.Mode.GAUNTLET);
        page.put("heading", heading);
        page.put("shortfall", summary.shortfall().stream().toList());
        page.put("played", bots > 0);
        page.put("verdict", summary.verdict().orElse(""));
        summary.comparison().ifPresent(comparison -> page.put("differences", Differences.of(summary, comparison)));
        page.put("terms", Summary.TERMS);
        page.put("caveat", summary.caveat().orElse(""));
        page.put("ranking", Lists.transform(summary.ranking(), bot -> row(bot, axis)));
        page.put("heat", new HeatMap(summary));
        page.put("firstForfeits", firstForfeits);
        return Template.fill(ReportPage.class, "report.html", page);
    }

    private Row row(Placing bot, Axis axis) {
        return new Row(
                bot,
                summary.spec(bot.label()),
                summary.mode() == Summary.Mode.GAUNTLET && summary.challengers().contains(bot.label()),
                Figure.of(bot.populationReturn()),
                axis.bars(bot.populationReturn()),
                summary.matches(bot),
                Figure.lopsided(bot.exploitability()));
    }
}
