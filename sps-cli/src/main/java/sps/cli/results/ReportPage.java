package sps.cli.results;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.html.HtmlEscapers;
import com.google.common.io.Resources;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import sps.cli.terminal.Failure;
import sps.cli.terminal.Text;
import sps.core.arena.Pairing;

/** The page of {@code --report}: one file, with no script and nothing to fetch. */
public final class ReportPage {
    private static final String FRAME = """
            <!DOCTYPE html>
            <html lang="en">
            <head>
            <meta charset="utf-8">
            <meta name="viewport" content="width=device-width, initial-scale=1">
            <title>sps %s</title>
            <style>
            %s</style>
            </head>
            <body>
            <main>
            <header><p class="brand">Scissors &middot; Paper &middot; Stone</p><h1>%s</h1><p>%s</p>%s</header>
            %s</main>
            </body>
            </html>
            """;

    private ReportPage() {}

    /** Returns the page's HTML. */
    public static String of(Summary summary) {
        String sections = summary.results().ranking().isEmpty()
                ? ""
                : section("Ranking", rankingNote(summary), RankingChart.of(summary))
                        + section("Head to head", HeatMap.note(summary), HeatMap.of(summary))
                        + forfeits(summary.results().pairings());
        return html(
                FRAME,
                summary.title().toLowerCase(Locale.ROOT),
                style(),
                summary.title() + " of "
                        + Text.count(summary.results().ranking().size(), "bot"),
                text(summary.settings()),
                summary.shortfall()
                        .map(note -> "<p class=\"alert\">" + text(note) + "</p>")
                        .orElse(""),
                sections);
    }

    private static String rankingNote(Summary summary) {
        return String.join(
                " ",
                Summary.RETURN,
                Summary.EXPLOITABILITY,
                summary.intervalNote(),
                summary.gauntletCaveat().orElse(""));
    }

    private static String forfeits(List<Pairing> pairings) {
        String items = pairings.stream()
                .map(Pairing::firstForfeit)
                .flatMap(Optional::stream)
                .map(forfeit -> "<li>" + text(ForfeitNotices.sentence(forfeit)) + "</li>\n")
                .collect(Collectors.joining());
        return items.isEmpty()
                ? ""
                : section(
                        "Forfeits",
                        "A forfeit scores as every round lost. This is the first of each pairing.",
                        "<ul>\n" + items + "</ul>");
    }

    private static String section(String heading, String note, String content) {
        return "<section><h2>" + heading + "</h2><p>" + text(note) + "</p>\n<div class=\"scroll\">" + content
                + "</div></section>\n";
    }

    private static String style() {
        try {
            return Resources.toString(Resources.getResource(ReportPage.class, "report.css"), UTF_8);
        } catch (IOException e) {
            throw new Failure("The report's style sheet cannot be read: " + e.getMessage() + ".");
        }
    }

    /** Makes any text safe between tags or in a quoted attribute. */
    static String text(String text) {
        return HtmlEscapers.htmlEscaper().escape(Text.visible(text));
    }

    /** Fills in markup. A value that a user can influence must have been through {@link #text}. */
    @SuppressWarnings("AnnotateFormatMethod")
    static String html(String template, Object... values) {
        return String.format(Locale.ROOT, template, values);
    }
}
