package sps.core.play;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.AbstractList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;
import sps.core.rules.InvalidInputException;
import sps.core.rules.Rules;
import sps.core.rules.Shape;

/**
 * A match's rounds: its table, and what both sides showed.
 *
 * <pre>{@code
 * Transcript soFar = Transcript.of(rules, List.of(rock, rock), List.of(paper, scissors));
 * Shape next = soFar.ask(Bots.champion(seed));
 * }</pre>
 *
 * <p>It takes two bytes a round, and holds neither points nor seals. Immutable, equal by value.
 */
public final class Transcript {
    private final Rules rules;

    /** Two shape indexes a round. A {@link Recording} may share the array, and writes only past {@code length}. */
    private final byte[] pairs;

    private final int length;

    /** Which of each pair is the player's: 0 or 1. */
    private final int playerSeat;

    Transcript(Rules rules, byte[] pairs, int length, int playerSeat) {
        this.rules = rules;
        this.pairs = pairs;
        this.length = length;
        this.playerSeat = playerSeat;
    }

    /**
     * Makes a transcript of rounds that were played elsewhere.
     *
     * @param rules the table
     * @param player the player's shapes, in order; they are copied
     * @param opponent the opponent's shapes in the same rounds
     * @return the transcript
     * @throws IllegalArgumentException if the lists differ in length, or a shape is from another table
     */
    public static Transcript of(Rules rules, List<Shape> player, List<Shape> opponent) {
        requireNonNull(rules, "rules");
        if (player.size() != opponent.size()) {
            throw new IllegalArgumentException(
                    "the player has " + player.size() + " shapes and the opponent " + opponent.size());
        }
        Recording recording = new Recording(rules, player.size());
        Iterator<Shape> answers = opponent.iterator();
        for (Shape shape : player) {
            Shape answer = answers.next();
            // Judged only so that a foreign shape is refused.
            rules.outcome(shape, answer);
            recording.add(shape, answer);
        }
        return recording.transcript();
    }

    /**
     * Reads rounds that {@link #text()} wrote. The text has no checksum, so one that is cut between two rounds reads as
     * a shorter match.
     *
     * @param rules the table that was played, or any with the same shape ids
     * @param text the rounds, with any space or line breaks around and between them
     * @return the transcript
     * @throws InvalidInputException if a round is not two ids of that table, naming the round
     */
    public static Transcript parse(Rules rules, String text) {
        return RoundsText.read(requireNonNull(rules, "rules"), text);
    }

    /**
     * Writes the rounds alone, for a store of your own. Every later release reads them.
     *
     * @return the player's and the opponent's id for each round, as in {@code "paper,rock scissors,rock"}
     */
    public String text() {
        return RoundsText.write(this);
    }

    /** {@return the table that was played} */
    public Rules rules() {
        return rules;
    }

    /** {@return the rounds, numbered from 1, without copying them} Every {@link Round#reveal()} among them is empty. */
    public List<Round> rounds() {
        return new Rounds();
    }

    /** {@return the same rounds with the opponent as the player, without copying them} */
    public Transcript opposite() {
        return new Transcript(rules, pairs, length, 1 - playerSeat);
    }

    /**
     * Asks a source what it would show next, had it been the opponent. It is asked once for each round, and those
     * answers are ignored. The points that it sees are rounds won.
     *
     * @param source a source that is in no live match
     * @return its choice for the round after the last
     * @throws IllegalArgumentException if that is another table's shape
     */
    public Shape ask(ChoiceSource source) {
        return Match.after(this, ScoringPolicy.winsUntilQuit(), source).nextTurn().choice;
    }

    private Shape shown(int round, int seat) {
        return rules.shapes().get(pairs[2 * round + seat]);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Transcript transcript
                && length == transcript.length
                && rules.equals(transcript.rules)
                && rounds().equals(transcript.rounds());
    }

    @Override
    public int hashCode() {
        return Objects.hash(rules, rounds());
    }

    /** Returns the first few rounds, for messages. */
    @Override
    public String toString() {
        int listed = Math.min(length, 10);
        return rounds().subList(0, listed).stream()
                .map(round -> round.player() + " against " + round.opponent())
                .collect(joining(", ", "Transcript[", length > listed ? " and " + (length - listed) + " more]" : "]"));
    }

    private final class Rounds extends AbstractList<Round> implements RandomAccess {
        @Override
        public Round get(int index) {
            Objects.checkIndex(index, length);
            return new Round(index + 1L, shown(index, playerSeat), shown(index, 1 - playerSeat), null);
        }

        @Override
        public int size() {
            return length;
        }
    }
}
