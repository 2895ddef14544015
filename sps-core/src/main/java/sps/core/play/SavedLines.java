package sps.core.play;

import java.io.IOException;
import java.io.Reader;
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
final class SavedLines {
    static final int MOST_ROUNDS = 2_000_000;

    /** A name's 40 characters may each be a surrogate pair, and may grow a little in lower case. */
    private static final int LONGEST_WORD = 160;

    private static final int END = -1;

    private final Envelope envelope;
    private final Reader in;
    private final char[] buffer = new char[1024];
    private int filled;
    private int next;

    SavedLines(Envelope envelope, Reader in) {
        this.envelope = envelope;
        this.in = in;
    }

    /** Reads a line of words between single spaces. Equal words share one string. */
    List<String> words() throws IOException {
        Map<String, String> distinct = new HashMap<>();
        List<String> words = new ArrayList<>();
        StringBuilder word = new StringBuilder();
        for (int c = read(); c != '\n' || !word.isEmpty(); c = read()) {
            if (c == END) {
                throw envelope.damaged("a part is missing");
            }
            if (c != ' ' && c != '\n' && word.length() < LONGEST_WORD) {
                word.append((char) c);
                continue;
            }
            words.add(distinct.computeIfAbsent(word.toString(), first -> first));
            if (word.isEmpty() || word.length() == LONGEST_WORD || distinct.size() > Draft.MOST_SHAPES) {
                throw envelope.damaged("it names a shape that its table lacks");
            }
            // One more is a choice that is waiting.
            if (words.size() > MOST_ROUNDS + 1) {
                throw envelope.tooLong();
            }
            if (c == '\n') {
                break;
            }
            word.setLength(0);
        }
        return words;
    }

    /** Reads all that is left as a table's text. */
    Rules table() throws IOException {
        StringBuilder text = new StringBuilder();
        for (int c = read(); c != END; c = read()) {
            if (text.append((char) c).length() > TableText.LIMIT) {
                throw new InvalidInputException(TableText.TOO_LARGE);
            }
        }
        return Rules.fromText(text.toString()).orElseThrow(() -> envelope.damaged("its table cannot be read"));
    }

    /** Buffered here, since a {@code BufferedReader} takes a lock for each character. */
    private int read() throws IOException {
        if (next >= filled) {
            filled = in.read(buffer);
            next = 0;
        }
        return filled == END ? END : buffer[next++];
    }
}
