package sps.core.play;

import static java.util.Objects.requireNonNull;

import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import sps.core.play.Snapshot.Ending;
import sps.core.play.saved.Envelope;
import sps.core.rules.InvalidInputException;
import sps.core.rules.Outcome;
import sps.core.rules.Rules;
import sps.core.rules.Shape;

/**
 * A match of two people, who choose in either order.
 *
 * <pre>{@code
 * Duel duel = Duel.start(rules, ScoringPolicy.firstToWins(2));
 * duel.choose(Side.SECOND, rock);                            // empty: the first has yet to choose
 * Round round = duel.choose(Side.FIRST, paper).orElseThrow();
 * }</pre>
 *
 * <p>The first side is the player of every round, score and result. Nothing but {@link #save()} gives a choice away
 * before both are in. A duel keeps its rounds, and belongs to one thread at a time.
 */
public final class Duel {
    /** One of the two people. */
    public enum Side {
        /** The player of rounds, scores and results. */
        FIRST,
        /** Their opponent. */
        SECOND
    }

    /** Stands in the second seat of the match that keeps the score. Its answers are never used. */
    private static final ChoiceSource NOBODY = past -> past.shapes()[0];

    private final Match match;
    private final Map<Side, Shape> chosen = new EnumMap<>(Side.class);

    private Duel(Match match) {
        this.match = match;
    }

    /**
     * Starts a duel.
     *
     * @param rules who beats whom
     * @param scoring what rounds are worth, and when the duel ends
     * @return the duel, at 0-0
     */
    public static Duel start(Rules rules, ScoringPolicy scoring) {
        return new Duel(Match.recorded(rules, scoring, NOBODY));
    }

    /**
     * Goes on from rounds that were kept in some other way than by {@link #save()}.
     *
     * @param played the table and the rounds so far, with the first side as the player
     * @param scoring what rounds are worth, and when the duel ends
     * @return the duel, in which nobody has chosen for the next round
     * @throws InvalidInputException if the policy would have ended the duel before the last of those rounds
     */
    public static Duel after(Transcript played, ScoringPolicy scoring) {
        return new Duel(Match.after(played, scoring, NOBODY));
    }

    /**
     * Goes on with a saved duel.
     *
     * @param saved what {@link #save()} gave, in this release or an earlier one
     * @param scoring the duel's policy, which is used whatever the text holds
     * @return the duel as it was, with any choice that had been made
     * @throws InvalidInputException if the text is damaged, a match's or of a newer format, or if the policy would have
     *     ended the duel sooner
     */
    public static Duel resume(String saved, ScoringPolicy scoring) {
        requireNonNull(scoring, "scoring");
        return resume(Snapshot.read(Envelope.DUEL, saved), scoring);
    }

    /**
     * Goes on with a saved duel under its own policy.
     *
     * @param saved what {@link #save()} gave for a duel with a built-in policy, since release 1.2.0
     * @return the duel as it was, with any choice that had been made
     * @throws InvalidInputException if the text holds no policy, or is damaged, a match's or of a newer format
     */
    public static Duel resume(String saved) {
        Snapshot snapshot = Snapshot.read(Envelope.DUEL, saved);
        return resume(snapshot, snapshot.ownScoring());
    }

    private static Duel resume(Snapshot snapshot, ScoringPolicy scoring) {
        Duel duel = after(snapshot.played(), scoring);
        Shape first = snapshot.player();
        Shape choice = first != null ? first : snapshot.opponent();
        if (choice != null) {
            duel.match.requireRoomForARound();
            duel.chosen.put(first != null ? Side.FIRST : Side.SECOND, choice);
        }
        duel.match.end(snapshot.ending());
        return duel;
    }

    /**
     * Takes one side's choice for this round, and scores the round if the other side has chosen too.
     *
     * @param side who chooses
     * @param shape what they will show
     * @return the round, or empty while the other side has yet to choose
     * @throws IllegalStateException if this side has already chosen, or the duel is over
     * @throws IllegalArgumentException if the shape is from another table; the side can still choose
     */
    public Optional<Round> choose(Side side, Shape shape) {
        // Judged only so that a foreign shape is refused.
        rules().outcome(shape, shape);
        if (hasChosen(side)) {
            throw new IllegalStateException(side + " has already chosen for round " + (score().rounds() + 1));
        }
        match.requireRunning();
        Shape other = chosen.remove(side == Side.FIRST ? Side.SECOND : Side.FIRST);
        if (other == null) {
            chosen.put(side, shape);
            return Optional.empty();
        }
        return Optional.of(side == Side.FIRST ? match.settle(shape, other, null) : match.settle(other, shape, null));
    }

    /**
     * Says whether a side is waiting for the other.
     *
     * @param side the side in question
     * @return true from its choice until the round is scored or the duel is over
     */
    public boolean hasChosen(Side side) {
        return waiting(requireNonNull(side, "side")) != null;
    }

    private @Nullable Shape waiting(Side side) {
        return isOver() ? null : chosen.get(side);
    }

    /** Stops the duel, as {@link Match#quit()} does a match. A choice that was waiting is dropped unseen. */
    public void quit() {
        match.quit();
    }

    /**
     * Ends the duel as a win for the other side, whatever the score: for somebody who gives up, or never answers. A
     * choice that was waiting is dropped unseen. A duel that is already over stays as it is.
     *
     * @param side who loses
     */
    public void resign(Side side) {
        match.end(requireNonNull(side, "side") == Side.FIRST ? Ending.FIRST_RESIGNED : Ending.SECOND_RESIGNED);
    }

    /** {@return the table of every shape that this duel takes} */
    public Rules rules() {
        return match.rules();
    }

    /** {@return whether play has stopped, because the duel is finished or abandoned} */
    public boolean isOver() {
        return match.isOver();
    }

    /** {@return the score now, from the first side} {@link Score#opposite()} gives the second's. */
    public Score score() {
        return match.score();
    }

    /**
     * {@return the first side's result, by points unless a side has resigned; empty while the duel runs, or if it was
     * abandoned}
     */
    public Optional<Outcome> result() {
        return match.result();
    }

    /** {@return the rounds so far, with the first side as the player, and without a choice that is waiting} */
    public Transcript transcript() {
        return match.transcript();
    }

    /**
     * Writes the duel as text for {@link #resume}. <b>Keep it from both people:</b> it holds any choice that is
     * waiting, and is neither encrypted nor signed.
     *
     * @return one line of ASCII, with a format version and a checksum
     * @throws IllegalStateException if the duel has over 2,000,000 rounds
     */
    public String save() {
        return new Snapshot(transcript(), waiting(Side.FIRST), waiting(Side.SECOND), null, match.ending, match.scoring)
                .write(Envelope.DUEL);
    }

    /** Returns the score and who is waiting, for messages. */
    @Override
    public String toString() {
        return "Duel[" + score() + (isOver() ? ", over" : ", chosen: " + chosen.keySet()) + "]";
    }
}
