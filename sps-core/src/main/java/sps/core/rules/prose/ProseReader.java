package sps.core.rules.prose;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import sps.core.rules.draft.Refusal;
import sps.core.rules.stored.ShapesLine;

/**
 * Reads a rule file as {@link Columns}, if it has their heading, and otherwise as {@link Clauses} below any
 * {@link Titles}. Its shapes are those of the shapes line, or else of the {@link ShapeFinder}.
 */
public final class ProseReader {
    /** Refuses a file in another encoding. */
    public static final String NOT_UTF_8 =
            "It is not text in UTF-8. Open it, choose Save As, and pick UTF-8, or in a spreadsheet CSV UTF-8.";

    private ProseReader() {}

    /** Says whether a verb would tell a reader that its subject loses or ties. */
    public static boolean deniesAWin(String verb) {
        return Set.of(Meaning.LOSS, Meaning.TIE, Meaning.LIKELY_LOSS).contains(Meaning.of(verb));
    }

    /**
     * Returns a whole table, or refuses the file with the line and the cause.
     *
     * @param reversed whether to turn round every rule that is a guess
     */
    public static ReadTable read(String file, boolean reversed) {
        if (file.indexOf(0) >= 0) {
            throw new Refusal(NOT_UTF_8);
        }
        Order order = Order.UNSTATED;
        List<Line> shapesLines = new ArrayList<>();
        List<Line> others = new ArrayList<>();
        // These two lines are taken first wherever they stand, since they decide how sentences are read.
        for (Line line : Line.allOf(file)) {
            if (Order.isStatedBy(line)) {
                order = order.after(line);
            } else {
                (ShapesLine.is(line.text()) ? shapesLines : others).add(line);
            }
        }
        ReadTable table = new ReadTable(order, shapesLines);
        fill(table, Line.withoutBareNumbers(others));
        return table.whole(reversed);
    }

    /** Says whether these words, between two shapes, are known to mean that the first wins. */
    public static boolean isKnownWin(String verb) {
        return Meaning.of(verb) == Meaning.WIN;
    }

    private static void fill(ReadTable table, List<Line> body) {
        List<String> declared = table.draft().names();
        Lexer lexer = new Lexer(!declared.isEmpty());
        List<Passage> lines = passages(body, lexer);
        Columns.refuseGrid(body);
        Optional<List<Line>> besideASheet = Columns.read(body, table);
        if (besideASheet.isPresent()) {
            ShapeNames names = new ShapeNames(declared.isEmpty() ? table.roles.names() : declared, lexer);
            List<Passage> rest = passages(besideASheet.get(), lexer);
            Clauses.read(
                    rest.stream().filter(line -> !Titles.isOne(line, names)).toList(), names, table);
            return;
        }
        ShapeFinder finder = new ShapeFinder(lexer);
        ShapeNames sure = new ShapeNames(declared.isEmpty() ? finder.recurring(lines) : declared, lexer);
        List<Passage> belowTitles =
                lines.stream().dropWhile(line -> Titles.isOne(line, sure)).toList();
        List<Passage> rules = sure.all.size() < 2 || belowTitles.isEmpty() ? lines : belowTitles;
        Clauses.read(rules, declared.isEmpty() ? finder.all(rules, sure) : sure, table);
    }

    private static List<Passage> passages(List<Line> lines, Lexer lexer) {
        List<Passage> passages = new ArrayList<>();
        int room = Lexer.MOST_TOKENS;
        for (Line line : lines) {
            passages.add(Passage.of(line, lexer));
            room -= passages.get(passages.size() - 1).tokens().size();
            if (room < 0) {
                throw line.fault("The file passes the limit of 100,000 words and marks.");
            }
        }
        return passages;
    }
}
