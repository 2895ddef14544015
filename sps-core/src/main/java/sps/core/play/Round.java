package sps.core.play;

import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import sps.core.rules.Outcome;
import sps.core.rules.Shape;

/** A round in which both shapes have been shown. Immutable, equal by value. */
public final class Round {
    private final long number;
    private final Shape player;
    private final Shape opponent;
    private final @Nullable String reveal;

    Round(long number, Shape player, Shape opponent, @Nullable String reveal) {
        this.number = number;
        this.player = player;
        this.opponent = opponent;
        this.reveal = reveal;
    }

    /** {@return this round's place in its match, from 1} */
    public long number() {
        return number;
    }

    /** {@return the shape that the player gave to {@link Turn#play}} */
    public Shape player() {
        return player;
    }

    /** {@return the shape that the opponent showed, and chose before the player did} */
    public Shape opponent() {
        return opponent;
    }

    /** {@return how the round went for the player} */
    public Outcome outcome() {
        return player.rules().outcome(player, opponent);
    }

    /** {@return why the winner won, such as {@code "Stone blunts Scissors"}; empty for a draw} */
    public Optional<String> reason() {
        return switch (outcome()) {
            case WIN -> Optional.of(sentence(player, opponent));
            case DRAW -> Optional.empty();
            case LOSS -> Optional.of(sentence(opponent, player));
        };
    }

    private String sentence(Shape winner, Shape loser) {
        return winner.name() + " " + player.rules().verb(winner, loser) + " " + loser.name();
    }

    /**
     * Opens the seal of {@link Turn#commitment()}.
     *
     * @return {@code ROUND:SHAPE:NONCE}, with the opponent's shape id and 128 fresh random bits in hex; empty if no
     *     commitment was taken
     */
    public Optional<String> reveal() {
        return Optional.ofNullable(reveal);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Round round
                && number == round.number
                && player.equals(round.player)
                && opponent.equals(round.opponent)
                && Objects.equals(reveal, round.reveal);
    }

    @Override
    public int hashCode() {
        return Objects.hash(number, player, opponent, reveal);
    }

    /** Returns the number and both shapes, for messages. */
    @Override
    public String toString() {
        return "Round " + number + ": " + player + " against " + opponent;
    }
}
