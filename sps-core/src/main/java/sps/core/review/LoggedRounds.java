package sps.core.review;

import java.util.HashMap;
import java.util.Map;
import java.util.function.BiConsumer;
import sps.core.internal.Words;
import sps.core.records.NamedRules;
import sps.core.rules.InvalidInputException;
import sps.core.rules.Shape;

/** Holds the cells of a round log against the table that it is thought to have been played on. */
public final class LoggedRounds {
    private final NamedRules table;
    private final Map<String, Shape> shapesById = new HashMap<>();

    /** Takes the table. */
    public LoggedRounds(NamedRules table) {
        this.table = table;
        table.rules().shapes().forEach(shape -> shapesById.put(shape.id(), shape));
    }

    /** Hands on a row's two shapes, or throws {@link InvalidInputException} if they or their outcome are not the table's. */
    public void read(String playerCell, String opponentCell, String outcomeCell, BiConsumer<Shape, Shape> round) {
        Shape player = shape(playerCell);
        Shape opponent = shape(opponentCell);
        String outcome = table.rules().outcome(player, opponent).name();
        if (!outcomeCell.equalsIgnoreCase(outcome)) {
            throw new InvalidInputException(
                    "The outcome is " + Words.quoted(outcomeCell) + ", but in the rules " + table + ", " + player.id()
                            + " against " + opponent.id() + " is a " + Words.lowerCase(outcome) + ".");
        }
        round.accept(player, opponent);
    }

    private Shape shape(String cell) {
        // A log has very many rows, and an id needs no folding.
        Shape exact = shapesById.get(cell);
        return exact != null
                ? exact
                : table.rules()
                        .find(cell)
                        .orElseThrow(() -> new InvalidInputException(
                                "The rules " + table + " have no shape " + Words.quoted(cell) + "."));
    }
}
