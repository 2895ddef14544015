package sps.core.competition;

import java.util.List;
import java.util.Optional;
import sps.core.play.Score;

/** A knockout as it stands. Immutable, and equal by value. */
public sealed interface Bracket permits Tree {
    /** One place in a bracket: a match, a bye, or a walkover. */
    sealed interface Meeting permits Tree.Place {
        /** {@return who has the first side; empty until an earlier match is decided, or if nobody comes of it} */
        Optional<String> first();

        /** {@return who has the other; empty likewise} */
        Optional<String> second();

        /** {@return who goes through; empty until it is decided, or if all its people have gone} */
        Optional<String> winner();

        /** {@return the match, if it is ready or has a result} */
        Optional<Fixture> match();

        /** {@return whether nothing is left to play here} */
        boolean isDecided();

        /** {@return whom the winner has put out; empty without a winner, and in a bye} */
        default Optional<String> loser() {
            return winner().flatMap(name -> winner().equals(first()) ? second() : first());
        }

        /** {@return the score, from the first side; empty unless it has been played out} */
        default Optional<Score> score() {
            return match().flatMap(Fixture::score);
        }
    }

    /**
     * {@return the meetings of each round, the final last} The winners of a round's first two meetings make the next round's
     * first, and so on.
     */
    List<List<Meeting>> rounds();

    /** {@return how many rounds, from the first, have nothing left to play} */
    default int decidedRounds() {
        return (int) rounds().stream()
                .takeWhile(round -> round.stream().allMatch(Meeting::isDecided))
                .count();
    }
}
