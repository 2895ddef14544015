package sps.core.rules.stored;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.Optional;
import sps.core.rules.InvalidInputException;
import sps.core.rules.draft.Draft;
import sps.core.rules.draft.Lineup;
import sps.core.rules.draft.Sentence;
import sps.core.rules.prose.PlainForm;
import sps.core.rules.prose.ProseReader;
import sps.core.rules.prose.RuleBytes;

/** Makes a draft into a table, with a text that is certain to read back as the same table. */
public final class TableText {
    private TableText() {}

    public static String text(Draft draft, Lineup lineup) {
        List<Sentence> sentences = draft.sentences();
        String text = plainText(lineup, sentences);
        if (!readsBack(text, sentences, draft)) {
            requireOneReading(sentences, draft);
            text = ExactForm.write(lineup.shapesLine(), sentences);
        }
        RuleBytes.requireWithinLimit(text.getBytes(UTF_8).length);
        return text;
    }

    // The hall of fame groups games by a digest of this text, so its layout must never change.
    private static String plainText(Lineup lineup, List<Sentence> sentences) {
        StringBuilder text = new StringBuilder(lineup.shapesLine()).append('\n');
        for (Sentence sentence : sentences) {
            text.append(sentence.text()).append('\n');
        }
        return text.toString();
    }

    private static boolean readsBack(String text, List<Sentence> sentences, Draft draft) {
        if (PlainForm.isBeyondDoubt(sentences, draft)) {
            return true;
        }
        Optional<Draft> again = ProseReader.parsePlain(text);
        return again.isPresent()
                && again.get().names().equals(draft.names())
                && again.get().sentences().equals(sentences);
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
}
