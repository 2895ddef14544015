package sps.core.host;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import sps.core.play.Match;
import sps.core.play.Round;
import sps.core.play.Score;
import sps.core.records.HallOfFame;
import sps.core.rules.InvalidInputException;
import sps.core.rules.Outcome;
import sps.core.rules.Shape;

/** One match of an evening, with who plays it and what becomes of it. For one thread at a time. */
public final class Sitting {
    private final Setup setup;
    private final Records records;
    private final String name;
    private final Match match;
    private final long number;
    private boolean kept;

    Sitting(Setup setup, Records records, String name, Match match, long number) {
        this.setup = setup;
        this.records = records;
        this.name = name;
        this.match = match;
        this.number = number;
        openTurn();
    }

    /** The computer chooses before anything can ask the player. */
    private void openTurn() {
        if (!match.isOver()) {
            match.nextTurn();
        }
    }

    /**
     * Returns this match's place in its evening.
     *
     * @return its number, from 1
     */
    public long number() {
        return number;
    }

    /**
     * Returns who is playing.
     *
     * @return the player's name, never blank
     */
    public String name() {
        return name;
    }

    /**
     * Returns whom they play.
     *
     * @return what to call the other side
     */
    public OpponentName opponent() {
        return OpponentName.computer();
    }

    /**
     * Seals the computer's choice for the coming round, so that the round will have a {@link Round#reveal()}.
     *
     * @return the commitment, the same until the round is played; empty without proof, or once the match is over
     */
    public Optional<String> commitment() {
        return setup.isProved() && !isOver() ? Optional.of(match.nextTurn().commitment()) : Optional.empty();
    }

    /**
     * Plays a round against the shape that the computer has already chosen.
     *
     * @param shape the player's shape
     * @return the round
     * @throws IllegalStateException if the match is over
     */
    public Round play(Shape shape) {
        Round round = match.nextTurn().play(shape);
        openTurn();
        return round;
    }

    /** Stops the match, as {@link Match#quit()} does. */
    public void quit() {
        match.quit();
    }

    /**
     * Says whether play has stopped.
     *
     * @return true once the match is finished or left
     */
    public boolean isOver() {
        return match.isOver();
    }

    /**
     * Returns the score now.
     *
     * @return a snapshot, from the player's side
     */
    public Score score() {
        return match.score();
    }

    /**
     * Says who won.
     *
     * @return the player's result; empty while the match runs, or if it was left
     */
    public Optional<Outcome> result() {
        return match.result();
    }

    /**
     * Says how near the player is to the target.
     *
     * @return 0 to 1, or empty if there is no target
     */
    public OptionalDouble progress() {
        return match.progress();
    }

    /**
     * Says how near the opponent is to the target.
     *
     * @return 0 to 1, or empty if there is no target
     */
    public OptionalDouble opponentProgress() {
        return match.opponentProgress();
    }

    /**
     * Stores what this match has earned, once. It waits for the disk, so a window calls it on another thread, and may
     * read the finished sitting meanwhile.
     *
     * @return a sentence fit to show for each thing that could not be stored; usually none
     * @throws IllegalStateException if the match is still running
     */
    public List<String> keep() {
        if (!isOver()) {
            throw new IllegalStateException(name + "'s match is still running; finish or quit it first");
        }
        boolean due = !kept && setup.isSaved() && HallOfFame.keeps(setup.game(), match);
        kept = true;
        try {
            if (due) {
                records.hallOfFame().save(name, score(), setup.category());
            }
            return List.of();
        } catch (IOException | InvalidInputException trouble) {
            return List.of(String.valueOf(trouble.getMessage()));
        }
    }
}
