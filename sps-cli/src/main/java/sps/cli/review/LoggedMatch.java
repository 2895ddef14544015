package sps.cli.review;

import sps.core.game.PlayerNames;

/** A match in a log: its number, its sides, and its first round there, which is 1 unless it was resumed. */
record LoggedMatch(long number, String player, String opponent, long firstRound) {

    boolean hasTheSidesOf(String first, String second) {
        // A log has very many rows, and equal names need no folding.
        return (player.equals(first) && opponent.equals(second))
                || (PlayerNames.areOnePerson(player, first) && PlayerNames.areOnePerson(opponent, second));
    }

    LoggedMatch opposite() {
        return new LoggedMatch(number, opponent, player, firstRound);
    }
}
