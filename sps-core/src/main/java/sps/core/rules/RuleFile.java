package sps.core.rules;

import static java.nio.charset.StandardCharsets.UTF_8;
import static sps.core.rules.InvalidInputException.unlessRefused;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.util.List;
import java.util.Optional;
import sps.core.internal.Words;
import sps.core.rules.draft.Sentence;
import sps.core.rules.prose.ProseReader;
import sps.core.rules.prose.ReadTable;
import sps.core.rules.stored.TableText;

/**
 * A table as a person wrote it, with what had to be guessed in reading it, so that a program can ask. Immutable.
 *
 * <pre>{@code
 * RuleFile file = RuleFile.parse("Eule jagt Frosch\nFrosch frisst Motte\nMotte blendet Eule");
 * Rules rules = file.guesses().isEmpty() || userAgrees(file.guesses()) ? file.rules() : file.reversed().rules();
 * }</pre>
 */
public final class RuleFile {
    /**
     * A rule whose direction rests on words that are not known to mean a win or a loss.
     *
     * @param winner the name of the shape that was taken to win
     * @param loser the other shape's name
     * @param words what stood between the two, and any aside in brackets
     * @param winnerFirst whether the winner stood before those words
     */
    public record Guess(String winner, String loser, String words, boolean winnerFirst) {}

    private final Rules rules;
    private final List<Guess> guesses;
    private final String text;
    private final boolean reversed;

    private RuleFile(TableText table, List<Sentence> guessed, String text, boolean reversed) {
        this.rules = new Rules(table);
        this.guesses = guessed.stream().map(RuleFile::guess).toList();
        this.text = text;
        this.reversed = reversed;
    }

    private static Guess guess(Sentence typed) {
        Sentence win = typed.winnerFirst();
        return new Guess(win.first(), win.second(), typed.verb(), typed.kind() == Sentence.Kind.WIN);
    }

    /**
     * Reads a text as {@link Rules#parse} does.
     *
     * @param text the sentences, 1 MiB at most
     * @return the table and the guesses
     * @throws InvalidInputException naming the line and the cause, or the undecided pairs
     */
    public static RuleFile parse(String text) {
        return unlessRefused(() -> parse(text, false));
    }

    /**
     * Reads bytes as {@link Rules#read} does, but lists the guesses that it would refuse.
     *
     * @param in the bytes; it is left open
     * @return the table and the guesses
     * @throws IOException if reading fails
     * @throws InvalidInputException naming the line and the cause, or the undecided pairs
     */
    public static RuleFile read(InputStream in) throws IOException {
        byte[] bytes = in.readNBytes(TableText.LIMIT + 1);
        if (bytes.length > TableText.LIMIT) {
            throw new InvalidInputException(TableText.TOO_LARGE);
        }
        try {
            return parse(UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString());
        } catch (CharacterCodingException notUtf8) {
            throw new InvalidInputException(ProseReader.NOT_UTF_8);
        }
    }

    private static RuleFile parse(String text, boolean reversed) {
        Optional<TableText> stored = reversed ? Optional.empty() : TableText.read(text);
        if (stored.isPresent()) {
            return new RuleFile(stored.get(), guessesIn(stored.get(), text), text, false);
        }
        ReadTable read = ProseReader.read(text, reversed);
        return new RuleFile(TableText.of(read.draft()), read.guesses(), text, reversed);
    }

    /** A person may happen to write just as a table's own text is laid out, where every verb is a win. */
    private static List<Sentence> guessesIn(TableText table, String text) {
        return TableText.statesItsOrder(text)
                ? List.of()
                : table.draft().sentences().stream()
                        .filter(rule -> !rule.isTie() && !ProseReader.isKnownWin(rule.verb()))
                        .toList();
    }

    /** Returns the table, or refuses it for its first guess. */
    Rules settled() {
        if (!guesses.isEmpty()) {
            throw new InvalidInputException("Who wins is a guess, as sps does not know the words "
                    + Words.quoted(guesses.get(0).words()) + ". Add the line 'order: winner first' or"
                    + " 'order: loser first', to say which shape of each rule comes first.");
        }
        return rules;
    }

    /** {@return the table, with every guess as it was taken} */
    public Rules rules() {
        return rules;
    }

    /** {@return the guesses, in the file's order} Ask whether they are right before anybody plays. */
    public List<Guess> guesses() {
        return guesses;
    }

    /**
     * {@return the same file with every guess turned round}
     *
     * @throws InvalidInputException if that leaves no table
     */
    public RuleFile reversed() {
        return unlessRefused(() -> parse(text, !reversed));
    }

    static boolean deniesAWin(String verb) {
        return ProseReader.deniesAWin(verb);
    }
}
