package sps.cli.review;

import java.util.List;
import sps.core.game.PlayerNames;

/** A match in a log: its number, its sides, and its first round there, which is 1 unless it was resumed. */
record LoggedMatch(long number, String player, String opponent, long firstRound) {
    /** Who the sides are, however their names are spelt. */
    List<String> people() {
        return List.of(PlayerNames.key(player), PlayerNames.key(opponent));
    }

    boolean hasTheSidesOf(LoggedMatch other) {
        // A log has very many rows, and equal names need no folding.
        return (player.equals(other.player) && opponent.equals(other.opponent)) || people().equals(other.people());
    }

    LoggedMatch opposite() {
        return new LoggedMatch(number, opponent, player, firstRound);
    }
}
