package sps.core.rules.prose;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import sps.core.internal.Words;
import sps.core.rules.draft.Sentence;
import sps.core.rules.prose.ReadTable.Place;

/**
 * Reads a spreadsheet or a Markdown table by its English heading: {@code winner, verb, loser} in any order, or a shape
 * and then columns such as {@code beats} and {@code loses to}, whose cells may list several shapes. Other columns are
 * remarks.
 */
final class Columns {
    private static final List<Character> DELIMITERS = List.of('|', '\t', ';', ',');
    private static final Set<String> BEATEN =
            Words.setOf("loser, losers, beats, defeats, wins against, wins over, strong against, strength, strengths");
    private static final Set<String> VERBS = Words.setOf("verb, action, how");

    /** In "Fox beats Mayor, loses to Hunter" and "Fox wins, Mayor loses", what follows the comma is no heading. */
    private static final Pattern PHRASE = Pattern.compile("(?:.* )?(?:to|by|with|against)|loses|ties");

    private static final Pattern LIST_MARK = Pattern.compile("(?i)[,;&]| and ");

    /** A name and at least two scores, since the cell for a shape against itself is often empty, a dash or an x. */
    private static final Pattern GRID_ROW = Pattern.compile("(?i)[ ,;|\"]*+[^ ,;|]*+(?:[ ,;|\"x-]*[ ,;|\"]"
            + "(?:[-+−]?1|0\\.5|[02wldt]|win|los[es]|draw|tie)){2,101}[ ,;|\"x-]*+");

    /** Each line that may be a heading costs a look at all the rows below it. */
    private static final int MOST_TRIES = 10;

    private final char delimiter;
    private final List<String> headings;
    private final List<Line> rows;
    private final int verb;

    /** By column, how a row's own shape fares against those in it. */
    private final Map<Integer, Verdict> relations = new TreeMap<>();

    private Columns(Line heading, List<Line> rows, char delimiter) {
        this.delimiter = delimiter;
        this.headings = cells(heading).stream().map(Words::fold).toList();
        this.rows = rows;
        int winner = headings.indexOf("winner");
        int next = Math.max(0, winner) + 1;
        boolean oneBetween = headings.indexOf("loser") == next + 1
                && relation(headings.get(next)).isEmpty();
        this.verb = headings.stream()
                .filter(VERBS::contains)
                .map(headings::indexOf)
                .findFirst()
                .orElse(oneBetween ? next : -1);
        for (int column = 0; column < headings.size(); column++) {
            Optional<Verdict> relation = relation(headings.get(column));
            // "Loser, loses to" has its own shape first.
            if (relation.isPresent()
                    && (column > 0 || winner > 0 || !headings.get(0).startsWith("loser"))) {
                relations.put(column, relation.get());
            }
        }
    }

    /** Fills the reading from the rows below the first heading, if there is one, and returns the lines after them. */
    static Optional<List<Line>> read(List<Line> lines, ReadTable reading) {
        int tries = 0;
        for (int i = 0; i < lines.size() && tries < MOST_TRIES; i++) {
            Line heading = lines.get(i);
            for (char delimiter : DELIMITERS) {
                Columns columns = new Columns(heading, lines.subList(i + 1, lines.size()), delimiter);
                if (columns.headings.size() < 2 || columns.relations.isEmpty()) {
                    continue;
                }
                tries++;
                int subject = columns.subject(heading);
                if (subject >= 0) {
                    return Optional.of(columns.readRows(heading, subject, reading));
                }
            }
        }
        return Optional.empty();
    }

    /** A sheet may have empty rows, so a blank line ends the table only if what follows is no row. */
    private List<Line> readRows(Line heading, int subject, ReadTable reading) {
        for (int i = 0; i < rows.size(); i++) {
            Line line = rows.get(i);
            if (line.number() > (i == 0 ? heading : rows.get(i - 1)).number() + 1
                    && line.typed().indexOf(delimiter) < 0) {
                return rows.subList(i, rows.size());
            }
            if (!line.text().equals(heading.text())) {
                row(line, subject, reading);
            }
        }
        return List.of();
    }

    /** A grid does not say whether it is its rows or its columns that win. */
    static void refuseGrid(List<Line> lines) {
        List<Line> rows = lines.stream()
                .filter(line -> GRID_ROW.matcher(line.text()).matches())
                .toList();
        if (rows.size() > 1) {
            throw new NotUnderstood(rows.get(0), "This is a grid, which could be read either way round.")
                    .refusal(List.of());
        }
    }

    /** Finds the column of each row's own shape: the one that the others name. It is -1 if this is no heading. */
    private int subject(Line heading) {
        if (headings.contains("winner")) {
            return headings.indexOf("winner");
        }
        List<List<String>> table = rows.stream().map(this::cells).toList();
        Set<String> named = new HashSet<>();
        table.forEach(row ->
                relations.keySet().forEach(column -> items(row, column).forEach(name -> named.add(Words.fold(name)))));
        long[] hits = new long[headings.size()];
        for (List<String> row : table) {
            for (int column = 0; column < Math.min(row.size(), hits.length); column++) {
                boolean isFree = column != verb && !relations.containsKey(column);
                hits[column] += isFree && named.contains(Words.fold(row.get(column))) ? 1 : 0;
            }
        }
        long most = Arrays.stream(hits).max().orElse(0);
        if (most == 0 && relations.containsKey(0) && relations.size() > 1) {
            throw heading.fault("No column says which shape each row is about. Begin the heading with 'shape', and each"
                    + " row with its shape.");
        }
        boolean onlyTheFirstIsFree = relations.size() == headings.size() - 1 && !relations.containsKey(0);
        return most > 0 ? Arrays.stream(hits).boxed().toList().indexOf(most) : onlyTheFirstIsFree ? 0 : -1;
    }

    private static Optional<Verdict> relation(String heading) {
        if (BEATEN.contains(heading) || heading.matches("weakness(es)?")) {
            return Optional.of(BEATEN.contains(heading) ? Verdict.WIN : Verdict.LOSS);
        }
        return Optional.of(heading)
                .filter(PHRASE.asMatchPredicate())
                .map(Verdict::of)
                .filter(verdict -> !verdict.isGuess());
    }

    private void row(Line line, int subject, ReadTable reading) {
        List<String> cells = cells(line);
        if (cells.size() > headings.size() || cells.size() <= Math.max(1, Math.max(subject, verb))) {
            boolean isOpen = line.typed().chars().filter(c -> c == '"').count() % 2 == 1;
            throw line.fault(
                    isOpen
                            ? "A quotation mark is not closed on this line, and a cell cannot hold a line break."
                            : "This row has " + cells.size() + " cells, but the heading has " + headings.size() + ".");
        }
        String words = verb < 0 || cells.get(verb).isEmpty() ? Sentence.BEATS : cells.get(verb);
        relations.forEach((column, relation) -> {
            Verdict verdict = relation == Verdict.WIN ? verdictOf(words, line) : relation;
            items(cells, column)
                    .forEach(other ->
                            reading.add(line, Sentence.win(cells.get(subject), words, other), verdict, Place.CLAUSE));
        });
    }

    private static Stream<String> items(List<String> cells, int column) {
        return LIST_MARK
                .splitAsStream(column < cells.size() ? cells.get(column) : "")
                .filter(item -> !"-–—".contains(item.strip()));
    }

    /** A verb may make a row a tie, but cannot overrule the heading on who wins. */
    private static Verdict verdictOf(String words, Line line) {
        Verdict verdict = Words.fold(words).equals("draw") ? Verdict.TIE : Verdict.of(words);
        if (verdict == Verdict.LOSS || verdict == Verdict.LIKELY_LOSS) {
            throw NotUnderstood.unclear(line, line.text());
        }
        return verdict.isGuess() ? Verdict.WIN : verdict;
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
