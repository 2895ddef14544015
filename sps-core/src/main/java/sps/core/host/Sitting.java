package sps.core.host;

import static java.util.Objects.requireNonNull;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import sps.core.play.Duel;
import sps.core.play.Match;
import sps.core.play.Round;
import sps.core.play.Score;
import sps.core.play.Transcript;
import sps.core.rules.Outcome;
import sps.core.rules.Shape;

/** One match of an evening, with who plays it and what becomes of it. For one thread at a time. */
public final class Sitting {
    private final Setup setup;
    private final String name;
    private final long number;
    private final RecordedContest.Recording recording;
    private final Match match;
    private final Keeper keeper;
    private final Map<Duel.Side, Shape> chosen = new EnumMap<>(Duel.Side.class);
    private boolean kept;

    Sitting(Setup setup, String name, long number, RecordedContest.Recording recording, Keeper keeper) {
        this.setup = setup;
        this.name = name;
        this.number = number;
        this.recording = recording;
        this.match = recording.match;
        this.keeper = keeper;
        openTurn();
    }

    /** The computer chooses before anything can ask the player. */
    private void openTurn() {
        if (!match.isOver() && !setup.isDuel()) {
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
        return setup.opponentName();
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
     * @throws IllegalStateException if the match is over, or is a duel
     */
    public Round play(Shape shape) {
        if (setup.isDuel()) {
            throw new IllegalStateException("two people play a duel through choose()");
        }
        Round round = recording.play(shape);
        openTurn();
        return round;
    }

    /**
     * Takes one person's shape in a duel, in either order. Nothing gives it away until the other has chosen.
     *
     * @param side the player, who is first, or the second person
     * @param shape their shape
     * @return the round, once both have chosen
     * @throws IllegalStateException if that side has chosen, or the match is over or is no duel
     */
    public Optional<Round> choose(Duel.Side side, Shape shape) {
        setup.game().rules().outcome(shape, shape);
        if (hasChosen(side) || isOver() || !setup.isDuel()) {
            throw new IllegalStateException(side + " has no choice to make in this match now");
        }
        chosen.put(side, shape);
        Shape first = chosen.get(Duel.Side.FIRST);
        Shape second = chosen.get(Duel.Side.SECOND);
        if (first == null || second == null) {
            return Optional.empty();
        }
        chosen.clear();
        return Optional.of(recording.play(first, second));
    }

    /**
     * Says whether one person of a duel is waiting for the other.
     *
     * @param side the player, who is first, or the second person
     * @return true from their choice until the round is played
     */
    public boolean hasChosen(Duel.Side side) {
        return chosen.containsKey(requireNonNull(side, "side"));
    }

    /**
     * Returns the rounds so far, those from before a resume included.
     *
     * @return a snapshot; empty for a match of over 100,000 rounds, which is not recorded
     */
    public Optional<Transcript> transcript() {
        return recording.transcript();
    }

    /** Stops the match, as {@link Match#quit()} does, except that a match without a round never has a result. */
    public void quit() {
        chosen.clear();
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
     * Stores this match in the journal, and in the hall of fame if it has earned that, once. It waits for the disk, so a
     * window calls it on another thread, and may read the finished sitting meanwhile.
     *
     * @return a sentence fit to show for each thing that could not be stored; usually none
     * @throws IllegalStateException if the match is still running
     */
    public List<String> keep() {
        if (!isOver()) {
            throw new IllegalStateException(name + "'s match is still running; finish or quit it first");
        }
        boolean due = !kept;
        kept = true;
        return due ? keeper.keep(name, match, transcript()) : List.of();
    }

    /**
     * Says whether {@link #keep()} will store anything.
     *
     * @return false if the set-up is not saved, or the player has no name in a game that asks for none
     */
    public boolean isSaved() {
        return keeper.isSaved();
    }

    /**
     * Says whether there is a way back to this match.
     *
     * @return true if it was left, and {@link #keep()} has stored it
     */
    public boolean canBeResumed() {
        return keeper.isInJournal() && result().isEmpty();
    }

    /**
     * Says whether this match set a record. It reads the hall of fame, so keep it off an event thread.
     *
     * @return true for a win that {@link #keep()} has put alone at the top of a board with other games on it
     */
    public boolean isRecord() {
        return result().equals(Optional.of(Outcome.WIN)) && keeper.isAloneAtTheTop(score());
    }
}
