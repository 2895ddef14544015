package sps.core.rules.prose;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import sps.core.internal.Words;
import sps.core.rules.InvalidInputException;
import sps.core.rules.draft.Draft;
import sps.core.rules.draft.Sentence;

/**
 * Reads a spreadsheet or a Markdown table by its English heading: {@code winner, verb, loser} in any order, or a shape
 * and then columns such as {@code beats} and {@code loses to}, whose cells may list several shapes.
 */
final class Columns {
    private static final List<Character> DELIMITERS = List.of('|', '\t', ';', ',');
    private static final Set<String> BEATEN =
            Words.setOf("loser, losers, beats, defeats, wins against, strong against");
    private static final Set<String> VERBS = Words.setOf("verb, action, how");
    private static final Set<String> PHRASE_ENDS = Words.setOf("to, by, with, against, loses, ties");
    private static final Pattern LIST_MARK = Pattern.compile("(?i)[,;&]| and ");
    private static final Pattern CELL_MARK = Pattern.compile("[ ,;|]+");
    private static final Set<String> SCORES =
            Words.setOf("1, 0, -1, +1, −1, 2, 0.5, w, l, d, t, win, lose, loss, draw, tie");
    private static final int FEWEST_SCORES_IN_A_ROW = 3;

    private final char delimiter;
    private final List<String> headings;
    private final int subject;
    private final int verb;

    private Columns(Line heading, char delimiter) {
        this.delimiter = delimiter;
        this.headings = cells(heading).stream().map(Words::fold).toList();
        this.subject = Math.max(0, headings.indexOf("winner"));
        boolean oneBetween = headings.indexOf("loser") == subject + 2;
        this.verb = headings.stream()
                .filter(VERBS::contains)
                .map(headings::indexOf)
                .findFirst()
                .orElse(oneBetween ? subject + 1 : -1);
    }

    /** Fills the draft from the rows below the first heading, and says whether there is one. */
    static boolean read(List<Line> lines, Draft draft) {
        for (int i = 0; i < lines.size(); i++) {
            for (char delimiter : DELIMITERS) {
                Columns columns =
                        lines.get(i).typed().indexOf(delimiter) < 0 ? null : new Columns(lines.get(i), delimiter);
                if (columns != null && columns.isHeading()) {
                    lines.subList(i + 1, lines.size()).forEach(row -> row.blame(() -> columns.row(row, draft)));
                    return true;
                }
            }
        }
        return false;
    }

    /** A grid does not say whether it is its rows or its columns that win. */
    static void refuseGrid(List<Line> lines) {
        List<Line> rows = lines.stream().filter(Columns::isGridRow).toList();
        if (rows.size() > 1) {
            throw rows.get(0)
                    .fault("This is a grid, which could be read either way round. Write one rule a line instead,"
                            + " such as 'Paper beats Rock' or 'Rock ties with Well'.");
        }
    }

    /** The cell for a shape against itself is often left empty, so two scores beside a name will do. */
    private static boolean isGridRow(Line line) {
        List<String> cells = CELL_MARK
                .splitAsStream(Words.fold(line.text()).replace("\"", ""))
                .filter(cell -> !cell.isEmpty() && !cell.equals("-") && !cell.equals("x"))
                .toList();
        return cells.size() >= FEWEST_SCORES_IN_A_ROW && cells.stream().skip(1).allMatch(SCORES::contains);
    }

    private boolean isHeading() {
        int relations = 0;
        for (int column = 0; column < headings.size(); column++) {
            relations += verdict(column).isPresent() ? 1 : 0;
        }
        return relations > 0 && (headings.contains("winner") || relations == headings.size() - 1);
    }

    /** Says how a row's own shape fares against those in a column. */
    private Optional<Verdict> verdict(int column) {
        String heading = headings.get(column);
        if (column == subject || column == verb) {
            return Optional.empty();
        }
        if (BEATEN.contains(heading)) {
            return Optional.of(Verdict.WIN);
        }
        return Optional.of(Verdict.of(heading)).filter(verdict -> verdict != Verdict.WIN && isPhrase(heading));
    }

    /** In "Fox beats Mayor, loses to Hunter", what follows the comma is no heading: it ends in a name. */
    private static boolean isPhrase(String heading) {
        return PHRASE_ENDS.contains(heading.substring(heading.lastIndexOf(' ') + 1));
    }

    private void row(Line line, Draft draft) {
        List<String> cells = cells(line);
        if (cells.size() > headings.size() || cells.size() <= Math.max(1, Math.max(subject, verb))) {
            throw new InvalidInputException(
                    "This row has " + cells.size() + " cells, but the heading has " + headings.size() + ".");
        }
        String words = verb < 0 || cells.get(verb).isEmpty() ? Sentence.BEATS : cells.get(verb);
        for (int column = 0; column < cells.size(); column++) {
            Optional<Verdict> verdict = verdict(column).map(own -> own == Verdict.WIN ? verdictOf(words, line) : own);
            for (String other : LIST_MARK.split(cells.get(column), -1)) {
                if (verdict.isPresent() && !other.isBlank() && !"-–—".contains(other)) {
                    draft.merge(verdict.get().sentence(cells.get(subject), words, other));
                }
            }
        }
    }

    /** A verb may make a row a tie, but cannot overrule the heading on who wins. */
    private static Verdict verdictOf(String words, Line line) {
        Verdict verdict = Words.fold(words).equals("draw") ? Verdict.TIE : Verdict.of(words);
        if (verdict == Verdict.LOSS) {
            throw new InvalidInputException(Verdict.unclear(line.text()));
        }
        return verdict;
    }

    /** Splits at each delimiter outside quotes. Empty cells at the end, and a table's outer bars, do not count. */
    private List<String> cells(Line line) {
        List<String> cells = new ArrayList<>();
        StringBuilder cell = new StringBuilder();
        boolean quoted = false;
        for (char c : (line.typed() + delimiter).toCharArray()) {
            if (c == '"') {
                quoted = !quoted;
            } else if (c == delimiter && !quoted) {
                cells.add(Markup.withoutMarkdown(Words.tidy(cell.toString())));
                cell.setLength(0);
            } else {
                cell.append(c);
            }
        }
        while (!cells.isEmpty() && cells.get(cells.size() - 1).isEmpty()) {
            cells.remove(cells.size() - 1);
        }
        return line.text().startsWith("|") && !cells.isEmpty() ? cells.subList(1, cells.size()) : cells;
    }
}
