package sps.cli.review;

import java.io.IOException;
import java.io.Reader;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import sps.core.review.LoggedRounds;
import sps.core.rules.Shape;

/** Checks a round log row by row, against itself and a rule table, and hands on its rounds. Only the shapes are needed. */
final class LogReader {
    private static final List<String> SHAPES = List.of("player_shape", "opponent_shape");

    private static final String ORDER =
            " If the rows were sorted or filtered, sort all of them by match and then by round.";

    /** Takes the rounds. */
    interface Listener {
        void startMatch(LoggedMatch match);

        void add(Shape player, Shape opponent);
    }

    private final Sheet sheet;
    private final int matchColumn;
    private final int playerColumn;
    private final int opponentColumn;
    private final int roundColumn;
    private final int playerShapeColumn;
    private final int opponentShapeColumn;
    private final int outcomeColumn;
    private final int rulesColumn;
    private final boolean hasRows;
    private final Optional<String> table;
    private @Nullable LoggedMatch match;
    private long round;

    /** Reads as far as the first round. */
    LogReader(Reader text) throws IOException {
        sheet = new Sheet(text, SHAPES, List.of("match", "player", "round", "outcome"));
        matchColumn = sheet.find("match");
        playerColumn = sheet.find("player");
        opponentColumn = sheet.find("opponent");
        roundColumn = sheet.find("round");
        playerShapeColumn = sheet.find(SHAPES.get(0));
        opponentShapeColumn = sheet.find(SHAPES.get(1));
        outcomeColumn = sheet.find("outcome");
        rulesColumn = sheet.find("rules");
        hasRows = sheet.next();
        table = hasRows ? sheet.filled(rulesColumn) : Optional.empty();
    }

    /** The name of the table, which a log from before 3.0.0 does not give. */
    Optional<String> table() {
        return table;
    }

    long line() {
        return sheet.line();
    }

    void readTo(Listener listener, LoggedRounds rounds) throws IOException, LoggedRounds.Misfit {
        for (boolean more = hasRows; more; more = sheet.next()) {
            follow(listener);
            rounds.read(
                    sheet.line(),
                    sheet.text(playerShapeColumn),
                    sheet.text(opponentShapeColumn),
                    outcomeColumn < 0 ? null : sheet.text(outcomeColumn),
                    listener::add);
        }
    }

    private void follow(Listener listener) {
        LoggedMatch row = row();
        if (match != null) {
            boolean same = row.number() == match.number();
            if (row.number() < match.number() || row.firstRound() != (same ? round + 1 : 1)) {
                throw sheet.fault("Round " + row.firstRound() + " of match " + row.number() + " follows round " + round
                        + " of match " + match.number() + "." + ORDER);
            }
            if (same && !row.hasTheSidesOf(match.player(), match.opponent())) {
                throw sheet.fault("A name changes in the middle of match " + match.number() + ", which began as "
                        + Sheet.quoted(match.player()) + " against " + Sheet.quoted(match.opponent()) + ".");
            }
        }
        round = row.firstRound();
        if (match == null || row.number() != match.number()) {
            requireTheSameTable();
            match = row;
            listener.startMatch(row);
        }
    }

    /** Where matches have no numbers, one starts with a round 1, or failing those with other names. */
    private LoggedMatch row() {
        long number = matchColumn < 0 ? 0 : sheet.count(matchColumn);
        String player = playerColumn < 0 ? "Player" : sheet.text(playerColumn);
        String opponent = opponentColumn < 0 ? "Opponent" : sheet.text(opponentColumn);
        long told = roundColumn < 0 ? 0 : sheet.count(roundColumn);
        if (match == null) {
            return new LoggedMatch(Math.max(1, number), player, opponent, Math.max(1, told));
        }
        if (number == 0) {
            number = match.number() + ((told == 0 ? !match.hasTheSidesOf(player, opponent) : told == 1) ? 1 : 0);
        }
        return new LoggedMatch(number, player, opponent, told > 0 ? told : number == match.number() ? round + 1 : 1);
    }

    private void requireTheSameTable() {
        Optional<String> other = sheet.filled(rulesColumn).filter(name -> !name.equalsIgnoreCase(table.orElse("")));
        if (other.isPresent()) {
            throw sheet.fault("Its rules are " + Sheet.quoted(other.get()) + ", and the first round's are "
                    + table.map(Sheet::quoted).orElse("not named")
                    + ". Keep each table's rounds in a log of their own.");
        }
    }
}
