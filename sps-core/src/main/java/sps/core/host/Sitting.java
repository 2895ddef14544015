package sps.core.host;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;
import sps.core.bots.simple.Prediction;
import sps.core.play.ChoiceSource;
import sps.core.play.Duel;
import sps.core.play.Match;
import sps.core.play.Round;
import sps.core.play.Score;
import sps.core.play.Transcript;
import sps.core.play.hosted.Backstage;
import sps.core.records.Category;
import sps.core.records.HallOfFame;
import sps.core.records.disk.Person;
import sps.core.records.disk.MatchStart;
import sps.core.records.disk.Store;
import sps.core.rules.Outcome;
import sps.core.rules.Shape;

/** One match of an evening, with who plays it and what becomes of it. For one thread at a time. */
public final class Sitting {
    private final Setup setup;
    private final long number;
    private final MatchStart seating;
    private final Store store;
    private final @Nullable Duel duel;
    private final @Nullable SeatedRival rival;

    /** In a duel, the one that keeps its score. */
    private final Match match;

    private Optional<Prediction> lastPrediction = Optional.empty();
    private volatile Store.@Nullable Receipt receipt;

    /**
     * Seats a match.
     *
     * @param setup has the seed, also if that was picked
     * @param played the rounds from before a resume
     * @param computer null in a duel
     */
    Sitting(
            Setup setup,
            long number,
            MatchStart seating,
            Store store,
            Transcript played,
            @Nullable ChoiceSource computer) {
        this.setup = setup;
        this.number = number;
        this.seating = seating;
        this.store = store;
        this.rival = computer instanceof SeatedRival seated ? seated : null;
        if (computer == null) {
            this.duel = Duel.after(played, setup.game().scoring());
            this.match = Backstage.access().scoreOf(duel);
        } else {
            this.duel = null;
            this.match = Match.after(played, setup.game().scoring(), computer);
        }
        prepareARound();
    }

    /** The computer chooses before anything can ask the player. */
    private void prepareARound() {
        if (isTooLongToRecord()) {
            Backstage.access().stopRecording(match);
        }
        if (!isOver() && duel == null) {
            match.nextTurn();
        }
    }

    private boolean isTooLongToRecord() {
        return score().rounds() > Store.MOST_ROUNDS;
    }

    Person player() {
        return seating.player();
    }

    MatchStart seating() {
        return seating;
    }

    Optional<SeatedRival> rival() {
        return Optional.ofNullable(rival);
    }

    Optional<Prediction> lastPrediction() {
        return lastPrediction;
    }

    /** It reads the journal, once this match is in it. */
    Optional<PlayerRecord> record() {
        Store.Receipt kept = receipt;
        try {
            return kept != null && kept.inJournal() ? new Roster(store).find(name()) : Optional.empty();
        } catch (IOException unreadable) {
            return Optional.empty();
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
     * @return the player's name, never blank; it follows a renaming, and is one such as {@code Player 1} once they are
     *     forgotten
     */
    public String name() {
        return seating.shownPlayer();
    }

    /**
     * Returns whom they play.
     *
     * @return what to call the other side
     */
    public OpponentName opponent() {
        Person second = seating.second();
        return second == null ? OpponentName.computer() : OpponentName.person(second.shown());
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
        if (duel != null) {
            throw new IllegalStateException("two people play a duel through choose()");
        }
        // Read before the rival chooses again, and kept only once the player's shape is in.
        Optional<Prediction> prediction = rival().flatMap(SeatedRival::prediction);
        Round round = match.nextTurn().play(shape);
        lastPrediction = prediction;
        prepareARound();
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
        if (duel == null) {
            throw new IllegalStateException(side + " has no choice to make against the computer; use play()");
        }
        Optional<Round> round = duel.choose(side, shape);
        prepareARound();
        return round;
    }

    /**
     * Says whether one person of a duel is waiting for the other.
     *
     * @param side the player, who is first, or the second person
     * @return true from their choice until the round is played
     */
    public boolean hasChosen(Duel.Side side) {
        requireNonNull(side, "side");
        return duel != null && duel.hasChosen(side);
    }

    /**
     * Returns the rounds so far, those from before a resume included.
     *
     * @return a snapshot; empty for a match of over 100,000 rounds, which is not recorded
     */
    public Optional<Transcript> transcript() {
        return isTooLongToRecord() ? Optional.empty() : Optional.of(match.transcript());
    }

    /** Stops the match, as {@link Match#quit()} does, except that a match without a round never has a result. */
    public void quit() {
        if (duel != null) {
            duel.quit();
        } else {
            match.quit();
        }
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
        // To quit before the first round is to leave, and not a draw at 0-0.
        return score().rounds() == 0 ? Optional.empty() : match.result();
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
            throw new IllegalStateException(name() + "'s match is still running; finish or quit it first");
        }
        if (receipt != null || score().rounds() == 0) {
            return List.of();
        }
        Category board = duel == null && HallOfFame.keeps(setup.game(), match) && isSaved() ? setup.category() : null;
        Store.Receipt kept = isSaved() ? store.keep(seating, setup.terms(), match, board) : Store.Receipt.NOTHING;
        receipt = kept;
        if (!kept.inJournal()) {
            transcript().ifPresent(played -> store.noteUnsaved(seating, played));
        }
        return kept.troubles();
    }

    /**
     * Says whether {@link #keep()} will store anything.
     *
     * @return false if the set-up is not saved, or the player has no name in a game that asks for none
     */
    public boolean isSaved() {
        return setup.isSaved();
    }

    /**
     * Says whether there is a way back to this match.
     *
     * @return true if it was left, and {@link #keep()} has stored it
     */
    public boolean canBeResumed() {
        Store.Receipt kept = receipt;
        return kept != null && kept.inJournal() && result().isEmpty();
    }

    /**
     * Says whether this match set a record. It reads the hall of fame, so keep it off an event thread.
     *
     * @return true for a win that {@link #keep()} has put alone at the top of a board with other games on it
     */
    public boolean isRecord() {
        Store.Receipt kept = receipt;
        return kept != null
                && kept.inHall()
                && result().equals(Optional.of(Outcome.WIN))
                && store.hall().isAloneAtTheTop(score(), setup.category());
    }
}
