package sps.core.rules;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import sps.core.records.NamedRules;
import sps.core.records.disk.Causes;
import sps.core.rules.draft.Sentence;
import sps.core.rules.prose.ProseReader;
import sps.core.rules.prose.ReadTable;
import sps.core.rules.stored.TableText;

/** A table that a person asked for, and what had to be guessed in reading it. Immutable. */
public final class RuleFile {
    /**
     * A rule whose direction rests on words that are not known to mean a win or a loss.
     *
     * @param winnerFirst whether the shape before the words was taken to win
     */
    public record Guess(String winner, String loser, String words, boolean winnerFirst) {}

    private final NamedRules table;
    private final List<Guess> guesses;
    private final String text;
    private final boolean reversed;

    private RuleFile(NamedRules table, List<Guess> guesses, String text, boolean reversed) {
        this.table = table;
        this.guesses = List.copyOf(guesses);
        this.text = text;
        this.reversed = reversed;
    }

    /** Takes a table about which there is no doubt. */
    public static RuleFile of(NamedRules table) {
        return new RuleFile(table, List.of(), "", false);
    }

    /** Reads a file, or throws {@link InvalidInputException} with its path and the cause. */
    public static RuleFile read(Path file) {
        return read(file, String.valueOf(file.getFileName()));
    }

    /** Reads a file under another name. */
    public static RuleFile read(Path file, String name) {
        try (InputStream in = Files.newInputStream(file)) {
            return parse(name, RuleBytes.decode(in));
        } catch (IOException e) {
            throw new InvalidInputException(file + ": " + Causes.of(e) + ".");
        } catch (InvalidInputException e) {
            throw new InvalidInputException(file + ": " + e.getMessage());
        }
    }

    /** Reads a text as {@link Rules#parse} does. */
    public static RuleFile parse(String name, String text) {
        Optional<Rules> stored = TableText.read(text);
        if (stored.isEmpty()) {
            return prose(name, text, false);
        }
        // A person may happen to write just as a table's own text is laid out, where every verb is a win.
        List<Guess> guesses = new ArrayList<>();
        Rules rules = stored.get();
        for (Shape winner : TableText.statesItsOrder(text) ? List.<Shape>of() : rules.shapes()) {
            for (Shape loser : rules.shapes()) {
                if (rules.outcome(winner, loser) == Outcome.WIN && !ProseReader.isKnownWin(rules.verb(winner, loser))) {
                    guesses.add(new Guess(winner.name(), loser.name(), rules.verb(winner, loser), true));
                }
            }
        }
        return new RuleFile(NamedRules.of(name, rules), guesses, text, false);
    }

    private static RuleFile prose(String name, String text, boolean reversed) {
        ReadTable reading = ProseReader.read(text, reversed);
        Rules rules =
                Rules.parse(TableText.write(reading.draft(), reading.draft().lineup()));
        List<Guess> guesses = new ArrayList<>();
        for (Sentence typed : reading.guesses()) {
            Sentence win = typed.winnerFirst();
            guesses.add(new Guess(win.first(), win.second(), typed.verb(), typed.outcome() == Outcome.WIN));
        }
        return new RuleFile(NamedRules.of(name, rules), guesses, text, reversed);
    }

    /** Returns the table. */
    public NamedRules table() {
        return table;
    }

    /** Lists the guesses in the file's order. People must be told of any before they play. */
    public List<Guess> guesses() {
        return guesses;
    }

    /** Turns every guess round, and throws {@link InvalidInputException} if what is left is no table. */
    public RuleFile reversed() {
        return reversed ? parse(table.name(), text) : prose(table.name(), text, true);
    }
}
