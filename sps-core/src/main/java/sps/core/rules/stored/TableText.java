package sps.core.rules.stored;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.StringTokenizer;
import org.jspecify.annotations.Nullable;
import sps.core.internal.Words;
import sps.core.rules.InvalidInputException;
import sps.core.rules.Rules;
import sps.core.rules.draft.Draft;
import sps.core.rules.draft.Lineup;
import sps.core.rules.draft.Naming;
import sps.core.rules.draft.Sentence;

/**
 * A table's text: the shapes line and a sentence for each pair, or the {@link ExactForm} where {@link Ambiguity} says that
 * the sentences could be misread.
 */
public final class TableText {
    /** The most bytes in a table's text, and in any rule file. */
    public static final int LIMIT = 1 << 20;

    /** Leads the file of a saved table, to tell any reader what its verbs mean. */
    private static final String ORDER_LINE = "order: winner first";

    /** In characters. A smaller table is read too quickly to be worth remembering. */
    private static final int LARGE = 4096;

    private static volatile @Nullable Rules lastLarge;

    private TableText() {}

    /** Returns a table as a rule file that states its order, and that {@link #read} reads. */
    public static String file(Rules rules) {
        return statesItsOrder(rules.text()) ? rules.text() : ORDER_LINE + "\n" + rules.text();
    }

    /** Says whether the first line of a text that {@link #read} reads has the winner come first. */
    public static boolean statesItsOrder(String text) {
        return ExactForm.isUsedBy(text)
                || Words.tidy(text.lines().findFirst().orElse("")).equals(ORDER_LINE);
    }

    /** Refuses a size past the limit. */
    public static void requireWithinLimit(int size) {
        if (size > LIMIT) {
            throw new InvalidInputException("The rules are larger than the limit of 1 MiB.");
        }
    }

    /** Writes a whole table. */
    public static String write(Draft draft, Lineup lineup) {
        String shapesLine = lineup.shapesLine();
        List<Sentence> sentences = draft.sentences();
        StringBuilder text = new StringBuilder();
        if (Ambiguity.isIn(shapesLine, sentences, draft)) {
            requireOneReading(sentences, draft);
            text.append(ExactForm.write(shapesLine, sentences));
        } else {
            text.append(shapesLine).append('\n');
            for (Sentence sentence : sentences) {
                text.append(sentence.text()).append('\n');
            }
        }
        requireWithinLimit(text.toString().getBytes(UTF_8).length);
        return text.toString();
    }

    /** Players are shown these sentences, and must be able to tell where a name ends. */
    private static void requireOneReading(List<Sentence> sentences, Draft draft) {
        for (Sentence sentence : sentences) {
            if (!sentence.isTie()
                    && !Sentence.split(sentence.text(), draft.lookupForms())
                            .verb()
                            .equals(sentence.verb())) {
                throw new InvalidInputException(
                        "'" + sentence.text() + "' reads two ways, as its verb runs into a name. Reword the verb.");
            }
        }
    }

    /**
     * Reads what {@link #write} wrote, whatever an editor has since done to its spaces and line endings.
     *
     * @return empty for any other text
     * @throws InvalidInputException if the text is too large, or says that it is in the exact form and is not
     */
    public static Optional<Rules> read(String text) {
        requireWithinLimit(text.length());
        if (ExactForm.isUsedBy(text)) {
            return Optional.of(ExactForm.read(text));
        }
        try {
            return readSentences(text);
        } catch (InvalidInputException notOurs) {
            return Optional.empty();
        }
    }

    /**
     * As {@link #read}, but remembers the last large table. Reading 101 shapes takes a tenth of a second, which a server
     * would spend on every request, and a game after every match.
     */
    public static Optional<Rules> readOrRecall(String text) {
        Rules known = lastLarge;
        if (known != null && known.text().equals(text)) {
            return Optional.of(known);
        }
        Optional<Rules> read = read(text);
        if (read.isPresent() && text.length() > LARGE) {
            lastLarge = read.get();
        }
        return read;
    }

    private static Optional<Rules> readSentences(String text) {
        Rules.Builder table = Rules.builder();
        Set<String> lookupForms = new HashSet<>();
        StringBuilder tidied = new StringBuilder();
        for (StringTokenizer lines = new StringTokenizer(text, "\r\n"); lines.hasMoreTokens(); ) {
            String line = Words.tidy(lines.nextToken());
            if (line.isEmpty() || (tidied.isEmpty() && line.equals(ORDER_LINE))) {
                continue;
            }
            if (!tidied.isEmpty()) {
                Sentence rule = Sentence.split(line, lookupForms);
                if (rule.verb().equals(Sentence.TIES_WITH)) {
                    table.tie(rule.first(), rule.second());
                } else {
                    table.rule(rule.first(), rule.verb(), rule.second());
                }
            } else if (ShapesLine.is(line)) {
                for (ShapesLine.Item shape : ShapesLine.read(line)) {
                    shape.addTo(table);
                    lookupForms.add(Naming.lookupForm(shape.name()));
                }
            } else {
                return Optional.empty();
            }
            tidied.append(line).append('\n');
        }
        Rules rules = table.build();
        return rules.text().contentEquals(tidied) ? Optional.of(rules) : Optional.empty();
    }
}
