package sps.cli.results;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Map.entry;

import com.google.common.html.HtmlEscapers;
import com.google.common.io.Resources;
import com.samskivert.mustache.Mustache;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import sps.cli.terminal.Failure;
import sps.cli.terminal.Text;
import sps.core.arena.Pairing;
import sps.core.host.Typed;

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
        return fill(
                "report.html",
                Map.ofEntries(
                        entry(
                                "heading",
                                summary.mode() == Summary.Mode.COMPARISON
                                        ? String.join(" compared with ", summary.challengers())
                                        : summary.title() + " of " + Text.count(bots, "bot")),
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

    private static String fill(String template, Object values) {
        return Mustache.compiler()
                .withEscaper(text -> HtmlEscapers.htmlEscaper().escape(Typed.visible(text)))
                .withFormatter(value ->
                        value instanceof Double number ? String.format(Locale.ROOT, "%.2f", number) : value.toString())
                .withLoader(ReportPage::resource)
                .compile(resource(template))
                .execute(values);
    }

    private static Reader resource(String name) {
        try {
            return new StringReader(Resources.toString(Resources.getResource(ReportPage.class, name), UTF_8));
        } catch (IOException e) {
            throw new Failure("The report's " + name + " cannot be read: " + e.getMessage() + ".");
        }
    }
}
