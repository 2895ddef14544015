package sps.core.rules.prose;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import sps.core.internal.Words;
import sps.core.rules.draft.Naming;
import sps.core.rules.draft.Sentence;

/**
 * Reads a spreadsheet or a Markdown table by its English heading: {@code winner, verb, loser} in any order, or a shape
 * and then columns such as {@code beats} and {@code loses to}, whose cells may list several shapes. Other columns are
 * remarks.
 */
final class Columns {
    private static final List<Character> DELIMITERS = List.of('|', '\t', ';', ',');
    private static final Set<String> VERBS = Words.setOf("verb, action, how");

    private static final String OWN_SHAPE =
            "|(shape|type|name|item|move|hand|gesture|sign|choice|element|weapon|symbol|winner)s?";
    private static final Pattern LIST_MARK = Pattern.compile("(?i)[,;&]| and ");

    /** A name and at least two scores, since the cell for a shape against itself is often empty, a dash or an x. */
    private static final Pattern GRID_ROW = Pattern.compile("(?i)[ ,;|\"]*+[^ ,;|]*+(?:[ ,;|\"x-]*[ ,;|\"]"
            + "(?:[-+−]?1|0\\.5|[02wldt]|win|los[es]|draw|tie)){2,101}[ ,;|\"x-]*+");

    /** A heading stands among a file's first lines, and its first rows show which column is which. */
    private static final int FIRST_LINES = 20;

    private static final int FIRST_ROWS = 200;

    private final char delimiter;
    private final Pattern cell;
    private final List<String> headings;
    private final List<Line> rows;
    private final int verb;

    /** By column, how a row's own shape fares against those in it. */
    private final Map<Integer, Meaning> relations = new TreeMap<>();

    private Columns(Line heading, List<Line> rows, char delimiter) {
        this.delimiter = delimiter;
        this.cell = Pattern.compile("\\G((?:\"[^\"]*+\"|[^\"" + delimiter + "]++)*+)[" + delimiter + "]");
        this.headings = cells(heading).stream().map(Columns::form).toList();
        this.rows = rows;
        int winner = headings.indexOf("winner");
        for (int column = 0; column < headings.size(); column++) {
            // "Loser, loses to" has its own shape first.
            boolean listsLosers = headings.get(column).matches("losers?") && (column > 0 || winner > 0);
            Meaning relation = listsLosers ? Meaning.WIN : Meaning.ofLabel(headings.get(column));
            if (relation == Meaning.WIN || relation == Meaning.LOSS || relation == Meaning.TIE) {
                relations.put(column, relation);
            }
        }
        int next = Math.max(0, winner) + 1;
        boolean oneBetween = headings.indexOf("loser") == next + 1 && !relations.containsKey(next);
        this.verb = VERBS.stream()
                .mapToInt(headings::indexOf)
                .filter(column -> column >= 0)
                .min()
                .orElse(oneBetween ? next : -1);
    }

    /** Fills the reading from the rows below the first heading, if there is one, and returns all other lines. */
    static Optional<List<Line>> read(List<Line> lines, ReadTable reading) {
        for (int i = 0; i < Math.min(lines.size(), FIRST_LINES); i++) {
            Line heading = lines.get(i);
            for (char delimiter : DELIMITERS.stream()
                    .filter(one -> heading.typed().indexOf(one) >= 0)
                    .toList()) {
                Columns columns = new Columns(heading, lines.subList(i + 1, lines.size()), delimiter);
                int subject =
                        columns.headings.size() < 2 || columns.relations.isEmpty() ? -1 : columns.subject(heading);
                if (subject >= 0) {
                    columns.requireItSaysWhoseWin(heading, subject);
                    List<Line> others = new ArrayList<>(lines.subList(0, i));
                    others.addAll(columns.readRows(heading, subject, reading));
                    return Optional.of(others);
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
        lines.stream()
                .filter(line -> GRID_ROW.matcher(line.text()).matches())
                .skip(1)
                .forEach(row -> {
                    throw NotUnderstood.quoting(row, "this is a grid, which could be read either way round.");
                });
    }

    /** Finds the column of each row's own shape: the one that the others name. It is -1 if this is no heading. */
    private int subject(Line heading) {
        if (headings.contains("winner")) {
            return headings.indexOf("winner");
        }
        List<List<String>> table =
                rows.stream().limit(FIRST_ROWS).map(this::cells).toList();
        Set<String> named = new HashSet<>();
        table.forEach(row ->
                relations.keySet().forEach(column -> items(row, column).forEach(name -> named.add(form(name)))));
        long[] hits = new long[headings.size()];
        for (List<String> row : table) {
            for (int column = 0; column < Math.min(row.size(), hits.length); column++) {
                hits[column] += isFree(column) && named.contains(form(row.get(column))) ? 1 : 0;
            }
        }
        long most = Arrays.stream(hits).max().orElse(0);
        boolean opensWithARelation = relations.containsKey(0) && relations.size() > 1;
        if (most == 0 && opensWithARelation && form(heading.text()).equals(Words.fold(heading.text()))) {
            throw heading.fault("No column says which shape each row is about. Begin the heading with 'shape', and each"
                    + " row with its shape.");
        }
        boolean onlyTheFirstIsFree = relations.size() == headings.size() - 1
                && !relations.containsKey(0)
                && !headings.get(0).contains(" ");
        return most > 0 ? Arrays.stream(hits).boxed().toList().indexOf(most) : onlyTheFirstIsFree ? 0 : -1;
    }

    /** Beside "Opponent", a column "Wins" may as well hold what wins against the row's shape. */
    private void requireItSaysWhoseWin(Line heading, int subject) {
        String own = headings.get(subject);
        boolean hasABareLabel = relations.keySet().stream()
                .anyMatch(column -> headings.get(column).matches("wins?|los(e|es|s|ses)"));
        if ((hasABareLabel && !own.matches(OWN_SHAPE))
                || (own.equals("loser") && relations.containsValue(Meaning.WIN))) {
            throw heading.fault(
                    "Under " + Words.quoted(own)
                            + " it is not clear whose win or loss a row tells. Head the columns 'shape', 'beats' and 'loses to'.");
        }
    }

    private boolean isFree(int column) {
        return column != verb && !relations.containsKey(column);
    }

    private static String form(String text) {
        return Words.fold(Markup.withoutEmoji(text));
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
        for (int column = 0; column < cells.size(); column++) {
            String remark = column != subject && isFree(column) ? cells.get(column) : "";
            // "No." heads the rows' numbers.
            String heading = List.of("no", "no.").contains(headings.get(column)) ? "" : headings.get(column);
            if (!remark.isEmpty() && (Doubt.isIn(heading + " " + remark) || Meaning.ofLabel(remark) == Meaning.TIE)) {
                throw NotUnderstood.quoting(line, "the remark " + Words.quoted(remark) + " may change the rule.");
            }
        }
        String words = verb < 0 || cells.get(verb).isEmpty() ? Sentence.BEATS : cells.get(verb);
        Passage whole = new Passage(line, List.of(), "", "");
        String own = name(cells.get(subject), reading);
        relations.forEach((column, relation) -> {
            Meaning meaning = relation == Meaning.WIN ? verdictOf(words, reading) : relation;
            items(cells, column)
                    .map(other -> Sentence.win(own, words, name(other, reading)))
                    .forEach(rule -> reading.add(new Said(whole, rule, meaning, List.of(), "")));
        });
    }

    private static Stream<String> items(List<String> cells, int column) {
        return LIST_MARK
                .splitAsStream(column < cells.size() ? cells.get(column) : "")
                .filter(item -> !"-–—".contains(item.strip()));
    }

    /** Emoji are part of a name only if the shapes line says so. */
    private static String name(String cell, ReadTable reading) {
        boolean isListed = reading.draft().lookupForms().contains(Naming.lookupForm(cell.strip()));
        return Words.titleCase(Naming.withoutStop(isListed ? cell : Markup.withoutEmoji(cell)));
    }

    /** A verb may make a row a tie, but cannot overrule the heading on who wins. */
    private static Meaning verdictOf(String words, ReadTable reading) {
        Meaning meaning = Words.fold(words).equals("draw") ? Meaning.TIE : reading.meaning(words);
        return meaning.putsTheLoserFirst() ? Meaning.UNCLEAR : meaning.isGuess() ? Meaning.WIN : meaning;
    }

    /** Splits at each delimiter outside quotes. Empty cells at the end, and a table's outer bars, do not count. */
    private List<String> cells(Line line) {
        List<String> cells = new ArrayList<>();
        for (Matcher found = cell.matcher(line.typed() + delimiter); found.find(); ) {
            cells.add(Markup.withoutMarkdown(Words.tidy(found.group(1).replace("\"", ""))));
        }
        while (!cells.isEmpty() && cells.get(cells.size() - 1).isEmpty()) {
            cells.remove(cells.size() - 1);
        }
        return line.text().startsWith("|") && !cells.isEmpty() ? cells.subList(1, cells.size()) : cells;
    }
}
