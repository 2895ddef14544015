package sps.cli.results;

import static java.nio.charset.StandardCharsets.UTF_8;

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
                summary.gauntletCaveat().orElse(""));
        return fill(
                "report.html",
                Map.of(
                        "heading",
                        summary.title() + " of " + Text.count(bots, "bot"),
                        "settings",
                        summary.settings(),
                        "shortfall",
                        summary.shortfall().stream().toList(),
                        "played",
                        bots > 0,
                        "gauntlet",
                        summary.gauntlet(),
                        "hasForfeits",
                        summary.hasForfeits(),
                        "rankingNote",
                        rankingNote,
                        "ranking",
                        RankingChart.rows(summary),
                        "heat",
                        new HeatMap(summary),
                        "firstForfeits",
                        firstForfeits));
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
