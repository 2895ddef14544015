package sps.core.play;

import static java.util.Objects.requireNonNull;

import java.util.Optional;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;
import sps.core.internal.Overruled;
import sps.core.play.Snapshot.Ending;
import sps.core.play.saved.Envelope;
import sps.core.rules.InvalidInputException;
import sps.core.rules.Outcome;
import sps.core.rules.Rules;
import sps.core.rules.Shape;

/**
 * Rounds between a player and an opponent, to an end. The opponent always chooses first.
 *
 * <pre>{@code
 * Match match = Match.start(rules, ScoringPolicy.firstToWins(2), ChoiceSource.uniform());
 * while (!match.isOver()) {
 *     Turn turn = match.nextTurn();
 *     Round round = turn.play(askThePlayer());
 * }
 * }</pre>
 *
 * <p>No call waits for the player, so the same calls serve a loop and an event thread. A match keeps its rounds
 * only if it is {@linkplain #recorded recorded}, and can then be {@linkplain #save() saved}. It belongs to one thread at a time.
 */
public final class Match {
    final ScoringPolicy scoring;
    private final ChoiceSource opponent;
    private final Tally tally;
    private final History playerSeat;
    private final History opponentSeat;
    private @Nullable Recording recording;
    private @Nullable Turn pending;
    private boolean finished;
    Ending ending = Ending.OPEN;

    private Match(Rules rules, ScoringPolicy scoring, ChoiceSource opponent, @Nullable Recording recording) {
        this.recording = recording;
        this.tally = new Tally(rules, scoring);
        this.scoring = scoring;
        this.opponent = requireNonNull(opponent, "opponent");
        this.playerSeat = new History(tally, true);
        this.opponentSeat = new History(tally, false);
        this.finished = scoring.isOver(playerSeat);
    }

    /**
     * Starts a match. The opponent is not asked until {@link #nextTurn()}.
     *
     * @param rules who beats whom
     * @param scoring what rounds are worth, and when the match ends
     * @param opponent where the opponent's shapes come from
     * @return the match, at 0-0
     */
    public static Match start(Rules rules, ScoringPolicy scoring, ChoiceSource opponent) {
        return new Match(rules, scoring, opponent, null);
    }

    /**
     * Starts a match that keeps its rounds, at two bytes each, for {@link #transcript()} and {@link #save()}.
     *
     * @param rules who beats whom
     * @param scoring what rounds are worth, and when the match ends
     * @param opponent where the opponent's shapes come from
     * @return the match, at 0-0
     */
    public static Match recorded(Rules rules, ScoringPolicy scoring, ChoiceSource opponent) {
        return new Match(rules, scoring, opponent, new Recording(rules, 0));
    }

    /**
     * Goes on with a saved match. The opponent is asked once for each saved round, and for a turn that was waiting, and
     * those answers are ignored. So a fresh source with the same seed carries on as if nothing had happened, and a
     * learner with any seed knows the rounds.
     *
     * @param saved what {@link #save()} gave, in this release or an earlier one
     * @param scoring the match's policy, which is used whatever the text holds
     * @param opponent a source that is in no live match
     * @return a recorded match; a turn that was waiting has the same choice and the same commitment
     * @throws InvalidInputException if the text is damaged, a duel's or of a newer format, or if the policy would have
     *     ended the match sooner
     */
    public static Match resume(String saved, ScoringPolicy scoring, ChoiceSource opponent) {
        requireNonNull(scoring, "scoring");
        requireNonNull(opponent, "opponent");
        return resume(Snapshot.read(Envelope.MATCH, saved), scoring, opponent);
    }

    /**
     * Goes on with a saved match under its own policy, and otherwise as
     * {@link #resume(String, ScoringPolicy, ChoiceSource)} does.
     *
     * @param saved what {@link #save()} gave for a match with a built-in policy, since release 1.2.0
     * @param opponent a source that is in no live match
     * @return a recorded match; a turn that was waiting has the same choice and the same commitment
     * @throws InvalidInputException if the text holds no policy, or is damaged, a duel's or of a newer format
     */
    public static Match resume(String saved, ChoiceSource opponent) {
        requireNonNull(opponent, "opponent");
        Snapshot snapshot = Snapshot.read(Envelope.MATCH, saved);
        return resume(snapshot, snapshot.ownScoring(), opponent);
    }

    private static Match resume(Snapshot snapshot, ScoringPolicy scoring, ChoiceSource opponent) {
        Match match = after(snapshot.played(), scoring, opponent);
        Shape choice = snapshot.opponent();
        if (choice != null) {
            match.askAndIgnore();
            if (opponent instanceof Overruled source) {
                source.overrule(choice.index());
            }
            match.pending = new Turn(match, match.tally.rounds + 1, choice, snapshot.nonce());
        }
        match.end(snapshot.ending());
        return match;
    }

    /**
     * Goes on, as {@link #resume} does, from rounds that were kept in some other way than by {@link #save()}.
     *
     * @param played the table and the rounds so far
     * @param scoring what rounds are worth, and when the match ends
     * @param opponent a source that is in no live match; it is asked once for each round, and those answers are ignored
     * @return a recorded match, in which the opponent has not yet chosen for the next round
     * @throws InvalidInputException if the policy would have ended the match before the last of those rounds
     */
    public static Match after(Transcript played, ScoringPolicy scoring, ChoiceSource opponent) {
        Match match = recorded(played.rules(), scoring, opponent);
        for (Round round : played.rounds()) {
            match.askAndIgnore();
            match.settle(round.player(), round.opponent(), null);
        }
        return match;
    }

    /** Keeps the opponent in step through a round whose choice is already known. */
    private void askAndIgnore() {
        requireRoomForARound();
        opponent.choose(opponentSeat);
    }

    void requireRoomForARound() {
        if (isOver()) {
            throw new InvalidInputException("Round " + (tally.rounds + 1) + " could not have been played under '"
                    + scoring.description() + "', which ends the match before it.");
        }
    }

    /**
     * Plays two sources against each other, allocating nothing per round.
     *
     * @param rules who beats whom
     * @param scoring what rounds are worth, and when the match ends
     * @param first the side whose score is returned; it is asked first in each round
     * @param second the other side
     * @param maxRounds where to stop if the policy has not ended the match; 0 or more
     * @return the final score
     */
    public static Score simulate(
            Rules rules, ScoringPolicy scoring, ChoiceSource first, ChoiceSource second, long maxRounds) {
        requireNonNull(first, "first");
        requireNonNull(second, "second");
        if (maxRounds < 0) {
            throw new IllegalArgumentException("maxRounds must be 0 or more, not " + maxRounds);
        }
        Tally tally = new Tally(rules, scoring);
        play(tally, tally.outcomes(), scoring, first, second, maxRounds);
        return tally.score();
    }

    /** Apart from the set-up, so that the JIT is quick to compile it again when it meets another kind of source. */
    private static void play(
            Tally tally, byte[] outcomes, ScoringPolicy scoring, ChoiceSource first, ChoiceSource second, long most) {
        History firstSeat = new History(tally, true);
        History secondSeat = new History(tally, false);
        int shapes = tally.shapes.length;
        while (tally.rounds < most && !scoring.isOver(firstSeat)) {
            // Ask both before recording either, or the second would see the first one's move.
            int one = askForIndex(first, firstSeat, shapes);
            int two = askForIndex(second, secondSeat, shapes);
            tally.record(one, two, outcomes[one * shapes + two]);
        }
    }

    /** The JIT inlines no call that has met several kinds of source, which would cost a seeded one more than its draw. */
    private static int askForIndex(ChoiceSource source, History seat, int shapes) {
        return source instanceof SplitMix64 seeded
                ? seeded.nextIndex(shapes)
                : ask(source, seat).index();
    }

    private static Shape ask(ChoiceSource source, History seat) {
        Shape choice = requireNonNull(source.choose(seat), "a ChoiceSource chose null");
        // Judged only so that a foreign shape is refused.
        seat.rules().outcome(choice, choice);
        return choice;
    }

    /**
     * Has the opponent choose for the next round, unless it already has.
     *
     * @return the same turn on every call until it is played, so that a typo costs no new choice
     * @throws IllegalStateException if the match is over
     * @throws IllegalArgumentException if the opponent chose another table's shape
     */
    public Turn nextTurn() {
        requireRunning();
        if (pending == null) {
            pending = new Turn(this, tally.rounds + 1, ask(opponent, opponentSeat), null);
        }
        return pending;
    }

    Round settle(Shape player, Shape choice, @Nullable String reveal) {
        requireRunning();
        tally.record(requireNonNull(player, "player"), choice);
        if (recording != null) {
            recording.add(player, choice);
        }
        pending = null;
        finished = scoring.isOver(playerSeat);
        return new Round(tally.rounds, player, choice, reveal);
    }

    void requireRunning() {
        if (isOver()) {
            throw new IllegalStateException("the match is over, at " + score());
        }
    }

    /**
     * Stops the match. That abandons it, or finishes it if its policy {@linkplain ScoringPolicy#endsByQuitting() ends
     * by quitting}. A match that is already over stays as it is.
     */
    public void quit() {
        end(Ending.QUIT);
    }

    /**
     * Ends the match as a loss for the player, whatever the score: for somebody who gives up, or leaves when behind. A turn
     * that was waiting is dropped unseen. A match that is already over stays as it is.
     */
    public void resign() {
        end(Ending.FIRST_RESIGNED);
    }

    void end(Ending how) {
        if (!isOver() && how != Ending.OPEN) {
            ending = how;
            pending = null;
        }
    }

    /** {@return the table of every shape that this match takes} */
    public Rules rules() {
        return tally.rules;
    }

    /** {@return whether play has stopped, because the match is finished or abandoned} */
    public boolean isOver() {
        return finished || ending != Ending.OPEN;
    }

    /** {@return the score now, from the player's side} */
    public Score score() {
        return tally.score();
    }

    /** {@return the player's result, by points unless they have resigned; empty while the match runs, or if it was abandoned} */
    public Optional<Outcome> result() {
        int lead = Long.compare(playerSeat.points(), playerSeat.opponentPoints());
        Optional<Outcome> byPoints = Optional.of(lead == 0 ? Outcome.DRAW : lead > 0 ? Outcome.WIN : Outcome.LOSS);
        return switch (ending) {
            case OPEN -> finished ? byPoints : Optional.empty();
            case QUIT -> scoring.endsByQuitting() ? byPoints : Optional.empty();
            case FIRST_RESIGNED -> Optional.of(Outcome.LOSS);
            case SECOND_RESIGNED -> Optional.of(Outcome.WIN);
        };
    }

    /** {@return how near the player is to the target, from 0 to 1, for a score bar; empty if there is no target} */
    public OptionalDouble progress() {
        return scoring.progress(playerSeat);
    }

    /** {@return how near the opponent is to the target, likewise} */
    public OptionalDouble opponentProgress() {
        return scoring.progress(opponentSeat);
    }

    /**
     * {@return the rounds so far, without a turn that is waiting} They are not copied, and do not change.
     *
     * @throws IllegalStateException if the match came from {@link #start}, and so keeps no rounds
     */
    public Transcript transcript() {
        if (recording == null) {
            throw new IllegalStateException("this match keeps no rounds; begin it with Match.recorded");
        }
        return recording.transcript();
    }

    /** Drops the rounds so far, and keeps no more, for a match that has grown too long to be worth its memory. */
    public void stopRecording() {
        recording = null;
    }

    /**
     * Writes the match as text for {@link #resume}. <b>Keep it from the player:</b> it holds the opponent's choice for
     * a turn that is waiting, and is neither encrypted nor signed. To keep a commitment, save after taking it.
     *
     * @return one line of ASCII, with a format version and a checksum
     * @throws IllegalStateException if the match came from {@link #start}, and so keeps no rounds, or has over
     *     2,000,000 rounds
     */
    public String save() {
        Shape choice = pending == null ? null : pending.choice;
        String nonce = pending == null ? null : pending.nonce();
        return new Snapshot(transcript(), null, choice, nonce, ending, scoring).write(Envelope.MATCH);
    }

    /** Returns the score and whether play has stopped, for messages. */
    @Override
    public String toString() {
        return "Match[" + score() + (isOver() ? ", over]" : "]");
    }
}
