package sps.cli.review;

import java.io.IOException;
import java.io.Reader;
import java.util.List;
import org.jspecify.annotations.Nullable;
import sps.core.review.LoggedRounds;
import sps.core.rules.Shape;

/** Checks a round log row by row, against itself and a rule table, and hands on its rounds. */
final class LogReader {
    /** A game's log from before 2.0.0 does not name the other side. */
    private static final String UNNAMED = "Opponent";

    private static final String ORDER =
            " If the rows were sorted or filtered, sort all of them by match and then by round.";

    /** Takes the rounds. */
    interface Listener {
        void startMatch(LoggedMatch match);

        void add(Shape player, Shape opponent);
    }

    private final Sheet sheet;
    private final LoggedRounds rounds;
    private final int matchColumn;
    private final int playerColumn;
    private final int opponentColumn;
    private final int roundColumn;
    private final int playerShapeColumn;
    private final int opponentShapeColumn;
    private final int outcomeColumn;
    private @Nullable LoggedMatch match;
    private long round;

    LogReader(Reader text, LoggedRounds rounds) throws IOException {
        this.sheet = new Sheet(text, List.of("match", "player", "round", "player_shape", "opponent_shape", "outcome"));
        this.rounds = rounds;
        this.matchColumn = sheet.require("match");
        this.playerColumn = sheet.require("player");
        this.opponentColumn = sheet.find("opponent");
        this.roundColumn = sheet.require("round");
        this.playerShapeColumn = sheet.require("player_shape");
        this.opponentShapeColumn = sheet.require("opponent_shape");
        this.outcomeColumn = sheet.require("outcome");
    }

    void readTo(Listener listener) throws IOException, LoggedRounds.Misfit {
        while (sheet.next()) {
            follow(listener);
            rounds.read(
                    sheet.line(),
                    sheet.text(playerShapeColumn),
                    sheet.text(opponentShapeColumn),
                    sheet.text(outcomeColumn),
                    listener::add);
        }
    }

    private void follow(Listener listener) {
        LoggedMatch row = new LoggedMatch(
                sheet.count(matchColumn),
                sheet.text(playerColumn),
                opponentColumn < 0 ? UNNAMED : sheet.text(opponentColumn),
                sheet.count(roundColumn));
        if (match != null) {
            boolean same = row.number() == match.number();
            if (row.number() < match.number() || row.firstRound() != (same ? round + 1 : 1)) {
                throw sheet.fault("Round " + row.firstRound() + " of match " + row.number() + " follows round " + round
                        + " of match " + match.number() + "." + ORDER);
            }
            if (same && !row.hasTheSidesOf(match)) {
                throw sheet.fault("A name changes in the middle of match " + match.number() + ", which began as "
                        + Sheet.quoted(match.player()) + " against " + Sheet.quoted(match.opponent()) + ".");
            }
        }
        round = row.firstRound();
        if (match == null || row.number() != match.number()) {
            match = row;
            listener.startMatch(row);
        }
    }
}
