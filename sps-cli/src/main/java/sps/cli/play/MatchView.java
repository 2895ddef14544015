package sps.cli.play;

import sps.cli.terminal.Dialogue;
import sps.cli.terminal.Ink;
import sps.cli.terminal.Wording;
import sps.core.game.Game;
import sps.core.host.Sitting;
import sps.core.play.Round;
import sps.wording.RivalWording;

/** One match as one of the three games words it. {@link MatchLoop} decides what is said when. */
abstract class MatchView {
    final Sitting match;
    final Game game;
    final Dialogue dialogue;

    MatchView(Sitting match, Dialogue dialogue) {
        this.match = match;
        this.game = match.setup().game();
        this.dialogue = dialogue;
    }

    /** Says something of leaving, resuming or being remembered. */
    void tell(Ink ink, String sentence) {
        dialogue.say(ink, sentence);
    }

    /** Tells somebody who is new to the rival that it remembers them, and how to be forgotten. */
    final void tellOfMemory() {
        RivalWording.notice(match, () -> Wording.howToBeForgotten(match.name()))
                .ifPresent(notice -> tell(Ink.FAINT, notice));
    }

    abstract void showStart();

    /** Runs once before a round's first prompt. */
    void openRound() {}

    abstract String prompt();

    /** The colour of what the player types. */
    Ink typing() {
        return Ink.NONE;
    }

    abstract void show(Round round);

    abstract void showStatistics();

    abstract void showHelp();

    /** {@code suggestion} is a sentence with a space before it, or empty. */
    abstract void refuse(String typed, String suggestion);

    /** {@code botHasFailed} says that a forfeit has been told, as the reason for the end. */
    abstract void showEnd(boolean botHasFailed);
}
