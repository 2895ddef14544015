package sps.core.rules.stored;

import java.util.List;
import sps.core.internal.Words;
import sps.core.rules.InvalidInputException;
import sps.core.rules.draft.Draft;
import sps.core.rules.draft.Sentence;
import sps.core.rules.prose.Line;

/**
 * The text of a table whose sentences would be read in another way, such as one built with the verb "loses to". Under a
 * fixed first line and the shapes, a win is {@code winner,verb,loser} and a tie is {@code one,other}. No name holds a
 * comma, and nothing else means anything.
 */
public final class ExactForm {
    private static final String HEADING = "sps-rules 1: winner,verb,loser";

    private ExactForm() {}

    public static String write(String shapesLine, List<Sentence> sentences) {
        StringBuilder text = new StringBuilder(HEADING + "\n" + shapesLine + "\n");
        for (Sentence rule : sentences) {
            text.append(rule.first() + "," + (rule.isTie() ? "" : rule.verb() + ",") + rule.second() + "\n");
        }
        return text.toString();
    }

    public static boolean isUsedBy(String file) {
        String first = Words.tidy(file.lines().findFirst().orElse(""));
        if (first.matches("sps-rules ([2-9]|[1-9][0-9]+):.*")) {
            throw new InvalidInputException("Line 1: This table is in a format from a newer sps.");
        }
        return first.equals(HEADING);
    }

    public static Draft read(String file) {
        Draft draft = new Draft();
        List<String> rows = file.lines().toList();
        for (int i = 1; i < rows.size(); i++) {
            String row = rows.get(i);
            if (!row.isBlank()) {
                new Line(i + 1, row, row).blame(() -> read(row, draft));
            }
        }
        return draft;
    }

    private static void read(String row, Draft draft) {
        int first = row.indexOf(',');
        int last = row.lastIndexOf(',');
        if (ShapesLine.is(row)) {
            ShapesLine.declare(row, draft);
        } else if (first < 0) {
            throw new InvalidInputException(
                    Words.quoted(row) + " is not winner,verb,loser, as the first line promises.");
        } else if (first == last) {
            draft.add(Sentence.tie(row.substring(0, first), row.substring(last + 1)));
        } else {
            draft.add(Sentence.win(row.substring(0, first), row.substring(first + 1, last), row.substring(last + 1)));
        }
    }
}
