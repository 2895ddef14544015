package sps.core.play;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import sps.core.play.saved.Envelope;
import sps.core.rules.InvalidInputException;
import sps.core.rules.Rules;
import sps.core.rules.draft.Draft;
import sps.core.rules.stored.TableText;

/** Reads saved text's contents line by line. A few kilobytes can unpack to gigabytes, so every part has a limit. */
record SavedLines(Envelope envelope, InputStream in) {
    static final int MOST_ROUNDS = 2_000_000;

    /** In bytes. Each of a name's 40 characters takes up to four, and it may grow a little in lower case. */
    private static final int LONGEST_WORD = 320;

    /** Reads a line of words between single spaces. Equal words share one string. */
    List<String> words() throws IOException {
        Map<String, String> distinct = new HashMap<>();
        List<String> words = new ArrayList<>();
        byte[] word = new byte[LONGEST_WORD];
        int length = 0;
        for (int c = in.read(); c != '\n' || length > 0; c = in.read()) {
            if (c < 0) {
                throw envelope.damaged("a part is missing");
            }
            if (c != ' ' && c != '\n' && length < LONGEST_WORD) {
                word[length++] = (byte) c;
                continue;
            }
            words.add(distinct.computeIfAbsent(new String(word, 0, length, UTF_8), first -> first));
            if (length == 0 || length == LONGEST_WORD || distinct.size() > Draft.MOST_SHAPES) {
                throw envelope.damaged("it names a shape that its table lacks");
            }
            // One more is a choice that is waiting.
            if (words.size() > MOST_ROUNDS + 1) {
                throw envelope.tooLong();
            }
            if (c == '\n') {
                break;
            }
            length = 0;
        }
        return words;
    }

    /** Reads all that is left as a table's text. */
    Rules table() throws IOException {
        byte[] text = in.readNBytes(TableText.LIMIT + 1);
        if (text.length > TableText.LIMIT) {
            throw new InvalidInputException(TableText.TOO_LARGE);
        }
        return Rules.fromText(new String(text, UTF_8)).orElseThrow(() -> envelope.damaged("its table cannot be read"));
    }
}
