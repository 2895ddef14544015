package sps.core.rules.stored;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.StringTokenizer;
import sps.core.internal.Words;
import sps.core.rules.draft.Draft;
import sps.core.rules.draft.Lineup;
import sps.core.rules.draft.Naming;
import sps.core.rules.draft.Refusal;
import sps.core.rules.draft.Sentence;

/**
 * A table's text: the shapes line and a sentence for each pair, or the {@link ExactForm} where {@link Ambiguity} says that
 * the sentences could be misread.
 *
 * @param draft the whole table that it is the text of
 */
public record TableText(Draft draft, Lineup lineup, String text) {
    /** The most bytes in a table's text, and in any rule file. */
    public static final int LIMIT = 1 << 20;

    /** Refuses more than that. */
    public static final String TOO_LARGE = "The rules are larger than the limit of 1 MiB.";

    /** Leads the file of a saved table, to tell any reader what its verbs mean. */
    private static final String ORDER_LINE = "order: winner first";

    /** Returns a table's text as a rule file that states its order, and that {@link #read} reads. */
    public static String file(String text) {
        return statesItsOrder(text) ? text : ORDER_LINE + "\n" + text;
    }

    /** Says whether the first line of a text that {@link #read} reads has the winner come first. */
    public static boolean statesItsOrder(String text) {
        return ExactForm.isUsedBy(text)
                || Words.tidy(text.lines().findFirst().orElse("")).equals(ORDER_LINE);
    }

    private static void requireWithinLimit(int size) {
        if (size > LIMIT) {
            throw new Refusal(TOO_LARGE);
        }
    }

    /** Writes a table, or refuses one that is not whole. */
    public static TableText of(Draft draft) {
        draft.requireWhole();
        Lineup lineup = draft.lineup();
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
        return new TableText(draft, lineup, text.toString());
    }

    /** Players are shown these sentences, and must be able to tell where a name ends. */
    private static void requireOneReading(List<Sentence> sentences, Draft draft) {
        for (Sentence sentence : sentences) {
            if (!sentence.isTie()
                    && !Sentence.split(sentence.text(), draft.lookupForms())
                            .verb()
                            .equals(sentence.verb())) {
                throw new Refusal(
                        "'" + sentence.text() + "' reads two ways, as its verb runs into a name. Reword the verb.");
            }
        }
    }

    /**
     * Reads what {@link #of} wrote, whatever an editor has since done to its spaces and line endings.
     *
     * @return empty for any other text
     * @throws Refusal if the text is too large, or says that it is in the exact form and is not
     */
    public static Optional<TableText> read(String text) {
        requireWithinLimit(text.length());
        if (ExactForm.isUsedBy(text)) {
            return Optional.of(of(ExactForm.read(text)));
        }
        try {
            return readSentences(text);
        } catch (Refusal notOurs) {
            return Optional.empty();
        }
    }

    private static Optional<TableText> readSentences(String text) {
        Draft table = new Draft();
        Set<String> lookupForms = new HashSet<>();
        StringBuilder tidied = new StringBuilder();
        for (StringTokenizer lines = new StringTokenizer(text, "\r\n"); lines.hasMoreTokens(); ) {
            String line = Words.tidy(lines.nextToken());
            if (line.isEmpty() || (tidied.isEmpty() && line.equals(ORDER_LINE))) {
                continue;
            }
            if (!tidied.isEmpty()) {
                Sentence rule = Sentence.split(line, lookupForms);
                table.add(rule.verb().equals(Sentence.TIES_WITH) ? Sentence.tie(rule.first(), rule.second()) : rule);
            } else if (ShapesLine.is(line)) {
                for (ShapesLine.Item shape : ShapesLine.read(line)) {
                    table.declare(shape.name(), shape.key());
                    lookupForms.add(Naming.lookupForm(shape.name()));
                }
            } else {
                return Optional.empty();
            }
            tidied.append(line).append('\n');
        }
        return Optional.of(of(table)).filter(written -> written.text.contentEquals(tidied));
    }
}
