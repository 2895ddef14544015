package sps.core.rules.prose;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import sps.core.internal.Spelling;
import sps.core.internal.Words;
import sps.core.rules.draft.Draft;
import sps.core.rules.draft.Refusal;

/** Looks for the misspelt name that left a pair undecided. */
final class Misspellings {
    private static final int SHORTEST_WORD = 3;

    /** Enough for any file with one slip, and it keeps the search short in a file of nonsense. */
    private static final int MOST_SUSPECTS = 500;

    private Misspellings() {}

    /** Throws the complaint, led by the slip's line and the name that was meant, if there is a slip. */
    static void blame(Refusal complaint, List<Line> lines, Draft draft) {
        Lexer lexer = new Lexer(draft.names());
        List<List<Token>> rows = lines.stream().map(lexer::tokens).toList();
        Map<String, Integer> counts = new HashMap<>();
        rows.forEach(row -> row.forEach(token -> counts.merge(Words.fold(token.text()), 1, Integer::sum)));
        int suspects = 0;
        for (List<Token> row : rows) {
            List<String> missed = missedBy(row, draft);
            for (Token word : missed.isEmpty() ? List.<Token>of() : row) {
                int count = counts.getOrDefault(Words.fold(word.text()), 0);
                if (count > 2 || word.text().length() < SHORTEST_WORD || ++suspects > MOST_SUSPECTS) {
                    continue;
                }
                List<String> likelier = missed.stream()
                        .filter(name -> !name.equals(word.text()))
                        .filter(name -> isLikelier(name, counts.getOrDefault(Words.fold(name), 0), word, count))
                        .toList();
                Optional<String> meant = Spelling.nearest(word.text(), likelier);
                if (meant.isPresent()) {
                    throw word.line()
                            .fault("Did you mean " + meant.get() + ", where it says " + Words.quoted(word.text()) + "? "
                                    + complaint.getMessage());
                }
            }
        }
    }

    /** Lists the shapes that have no rule against one that this row names. */
    private static List<String> missedBy(List<Token> row, Draft draft) {
        List<String> missed = new ArrayList<>();
        row.stream()
                .filter(Token::isName)
                .map(Token::text)
                .distinct()
                .forEach(name -> missed.addAll(draft.undecidedFor(name)));
        return missed;
    }

    /** A word that the file treats as a shape of its own must be the rarer spelling, or else no longer. */
    private static boolean isLikelier(String name, int nameCount, Token word, int wordCount) {
        return !word.isName()
                || nameCount > 2 * wordCount
                || (wordCount == 1
                        && (nameCount > 1 || name.length() >= word.text().length()));
    }
}
