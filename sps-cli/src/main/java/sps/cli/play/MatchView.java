package sps.cli.play;

import sps.cli.terminal.Ink;
import sps.core.host.Sitting;
import sps.core.play.Round;

/** What differs between the three games while a match is played. */
interface MatchView {
    /** Runs once before a round's first prompt. */
    default void openRound(long number) {}

    String prompt();

    /** Asks one of two people. */
    default String promptFor(String name) {
        return name + ": " + prompt();
    }

    /** The colour of what the player types. */
    default Ink typing() {
        return Ink.NONE;
    }

    void show(Round round, Sitting match);

    void showStatistics(Sitting match);

    void showHelp();

    /** {@code suggestion} is a sentence with a space before it, or empty. */
    void refuse(String typed, String suggestion);
}
