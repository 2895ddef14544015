package sps.cli.review;

/** A match in a log: its number, its sides, and its first round there, which is 1 unless it was resumed. */
record LoggedMatch(long number, String player, String opponent, long firstRound) {}
