package sps.core.review;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import sps.core.internal.ControlCharacters;
import sps.core.internal.Words;
import sps.core.rules.InvalidInputException;
import sps.core.rules.Outcome;
import sps.core.rules.Rules;
import sps.core.rules.Shape;

/** Holds the rounds of a log against a table. Immutable. */
public final class LoggedRounds {
    /** A round that was not played on the table that was tried, though the log may be sound. Its message is fit to show. */
    public static final class Misfit extends Exception {
        private static final long serialVersionUID = 1L;

        private Misfit(long line, String cause) {
            super("Line " + line + ": " + ControlCharacters.spellOut(cause));
        }
    }

    /** The words that logs have for an outcome. */
    private static final Map<Outcome, Pattern> OUTCOMES = Map.of(
            Outcome.WIN, Pattern.compile("(?i)w(ins?|on)?"),
            Outcome.DRAW, Pattern.compile("(?i)d(raw[ns]?|rew)?|t(ie[ds]?)?"),
            Outcome.LOSS, Pattern.compile("(?i)l(oss|oses?|ost)?"));

    private final String name;
    private final Rules rules;
    private final Map<String, Shape> shapesById = new HashMap<>();

    /**
     * Takes the table that the log is thought to have been played on.
     *
     * @param name what to call it in a refusal
     * @param rules the table
     */
    public LoggedRounds(String name, Rules rules) {
        this.name = requireNonNull(name, "name");
        this.rules = rules;
        rules.shapes().forEach(shape -> shapesById.put(shape.id(), shape));
    }

    /**
     * Checks one row.
     *
     * @param line where it is, for a refusal
     * @param player the player's shape, as its id or name
     * @param opponent the other side's
     * @param outcome the player's {@code win}, {@code draw} or {@code loss}, or a word such as {@code tie} or {@code
     *     lost}, in any case; null if the log has none
     * @param round is given the two shapes, if they and their outcome are the table's
     * @throws Misfit if they are not
     * @throws InvalidInputException if the outcome is no such word
     */
    public void read(
            long line, String player, String opponent, @Nullable String outcome, BiConsumer<Shape, Shape> round)
            throws Misfit {
        Shape own = shape(line, player);
        Shape other = shape(line, opponent);
        Outcome due = rules.outcome(own, other);
        if (outcome != null && !outcome.equalsIgnoreCase(due.name()) && outcome(line, outcome) != due) {
            throw new Misfit(
                    line,
                    "The outcome is " + Words.quoted(outcome) + ", but in the rules " + name + ", " + own.id()
                            + " against " + other.id() + " is a " + Words.lowerCase(due.name()) + ".");
        }
        round.accept(own, other);
    }

    private static Outcome outcome(long line, String cell) {
        return OUTCOMES.entrySet().stream()
                .filter(words -> words.getValue().matcher(cell).matches())
                .findFirst()
                .orElseThrow(() -> new InvalidInputException("Line " + line + ": Its outcome is " + Words.quoted(cell)
                        + ", and must be win, draw or loss. Without that column, it is worked out."))
                .getKey();
    }

    private Shape shape(long line, String cell) throws Misfit {
        // A log has very many rows, and an id needs no folding.
        Shape exact = shapesById.get(cell);
        return exact != null
                ? exact
                : rules.find(cell)
                        .orElseThrow(() ->
                                new Misfit(line, "The rules " + name + " have no shape " + Words.quoted(cell) + "."));
    }
}
