package sps.core.rules.stored;

import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import sps.core.internal.Words;
import sps.core.rules.draft.Draft;
import sps.core.rules.draft.Refusal;
import sps.core.rules.draft.Sentence;

/**
 * The text of a table whose sentences would be read in another way, such as one built with the verb "loses to". Under a
 * fixed first line and the shapes, a win is {@code winner,verb,loser} and a tie is {@code one,other}. No name holds a
 * comma, and nothing else means anything.
 */
final class ExactForm {
    private static final String HEADING = "sps-rules 1: winner,verb,loser";

    private ExactForm() {}

    static String write(String shapesLine, List<Sentence> sentences) {
        StringBuilder text = new StringBuilder(HEADING + "\n" + shapesLine + "\n");
        for (Sentence rule : sentences) {
            text.append(rule.first() + "," + (rule.isTie() ? "" : rule.verb() + ",") + rule.second() + "\n");
        }
        return text.toString();
    }

    static boolean isUsedBy(String file) {
        String first = Words.tidy(file.lines().findFirst().orElse(""));
        if (first.matches("sps-rules ([2-9]|[1-9][0-9]+):.*")) {
            throw new Refusal("Line 1: This table is in a format from a newer sps.");
        }
        return first.equals(HEADING);
    }

    static Draft read(String file) {
        Draft table = new Draft();
        Set<String> names = new HashSet<>();
        Iterator<String> rows = file.lines().skip(1).iterator();
        for (int number = 2; rows.hasNext(); number++) {
            try {
                read(rows.next(), table, names);
            } catch (Refusal e) {
                throw new Refusal("Line " + number + ": " + e.getMessage());
            }
        }
        return table;
    }

    private static void read(String row, Draft table, Set<String> names) {
        int first = row.indexOf(',');
        int last = row.lastIndexOf(',');
        // A shape's own name may begin as the shapes line does.
        if (ShapesLine.is(row) && !names.contains(row.substring(0, Math.max(0, first)))) {
            for (ShapesLine.Item shape : ShapesLine.read(row)) {
                table.declare(shape.name(), shape.key());
                names.add(shape.name().strip());
            }
        } else if (first < last) {
            table.add(Sentence.win(row.substring(0, first), row.substring(first + 1, last), row.substring(last + 1)));
        } else if (first >= 0) {
            table.add(Sentence.tie(row.substring(0, first), row.substring(last + 1)));
        } else if (!row.isBlank()) {
            throw new Refusal(Words.quoted(row) + " is not winner,verb,loser, as the first line promises.");
        }
    }
}
