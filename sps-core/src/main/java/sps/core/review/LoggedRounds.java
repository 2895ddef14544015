package sps.core.review;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import sps.core.internal.ControlCharacters;
import sps.core.internal.Words;
import sps.core.rules.Rules;
import sps.core.rules.Shape;

/** Holds the rounds of a log, which does not say what table it was played on, against one. For one thread at a time. */
public final class LoggedRounds {
    /**
     * A log, which can be read from its start.
     *
     * @param <T> what comes of reading it
     */
    @FunctionalInterface
    public interface Log<T> {
        /**
         * Reads the whole log.
         *
         * @param rounds is to be given each row
         * @return what came of it
         * @throws IOException if reading fails
         * @throws Misfit as {@code rounds} does
         */
        T read(LoggedRounds rounds) throws IOException, Misfit;
    }

    /** A round that was not played on the table that was tried, though the log may be sound. Its message is fit to show. */
    public static final class Misfit extends Exception {
        private static final long serialVersionUID = 1L;

        /** Where the round is. */
        private final long line;

        private Misfit(long line, String cause) {
            super("Line " + line + ": " + ControlCharacters.spellOut(cause));
            this.line = line;
        }
    }

    private final String name;
    private final Rules rules;
    private final Map<String, Shape> shapesById = new HashMap<>();

    private LoggedRounds(String name, Rules rules) {
        this.name = name;
        this.rules = rules;
        rules.shapes().forEach(shape -> shapesById.put(shape.id(), shape));
    }

    /**
     * Reads a log on a known table.
     *
     * @param <T> what comes of reading it
     * @param name what to call the table in a refusal
     * @param rules the table
     * @param log is read once
     * @return what came of it
     * @throws IOException if reading fails
     * @throws Misfit naming the first line that does not fit
     */
    public static <T> T readOn(String name, Rules rules, Log<T> log) throws IOException, Misfit {
        return readOnTheFirst(List.of(new LoggedRounds(name, rules)), log);
    }

    /**
     * Reads a log on the first built-in table that all its rounds fit.
     *
     * @param <T> what comes of reading it
     * @param log is read once for each table that is tried
     * @param rereadable false for a pipe, on which only the standard table can be tried
     * @return what came of it
     * @throws IOException if reading fails
     * @throws Misfit naming the line at which the table that went furthest failed
     */
    public static <T> T readOnABuiltInTable(Log<T> log, boolean rereadable) throws IOException, Misfit {
        List<LoggedRounds> tables = Rules.builtInNames().stream()
                .map(name -> new LoggedRounds(name, Rules.named(name)))
                .toList();
        return readOnTheFirst(rereadable ? tables : tables.subList(0, 1), log);
    }

    private static <T> T readOnTheFirst(List<LoggedRounds> tables, Log<T> log) throws IOException, Misfit {
        List<Misfit> misfits = new ArrayList<>();
        for (LoggedRounds table : tables) {
            try {
                return log.read(table);
            } catch (Misfit misfit) {
                misfits.add(misfit);
            }
        }
        throw Collections.max(misfits, Comparator.comparingLong(misfit -> misfit.line));
    }

    /** {@return the name of the table that is being tried} */
    public String name() {
        return name;
    }

    /** {@return that table} */
    public Rules rules() {
        return rules;
    }

    /**
     * Checks one row.
     *
     * @param line where it is, for a refusal
     * @param player the player's shape, as its id or name
     * @param opponent the other side's
     * @param outcome the player's {@code win}, {@code draw} or {@code loss}, in any case
     * @param round is given the two shapes, if they and their outcome are the table's
     * @throws Misfit if they are not
     */
    public void read(long line, String player, String opponent, String outcome, BiConsumer<Shape, Shape> round)
            throws Misfit {
        Shape own = shape(line, player);
        Shape other = shape(line, opponent);
        String due = rules.outcome(own, other).name();
        if (!outcome.equalsIgnoreCase(due)) {
            throw new Misfit(
                    line,
                    "The outcome is " + Words.quoted(outcome) + ", but in the rules " + name + ", " + own.id()
                            + " against " + other.id() + " is a " + Words.lowerCase(due) + ".");
        }
        round.accept(own, other);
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
