package sps.core.competition;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import sps.core.play.Score;

/**
 * A knockout as it stands.
 *
 * @param rounds the meetings of each round, the final last. The winners of a round's first two meetings make the next
 *     round's first, and so on.
 */
public record Bracket(List<List<Meeting>> rounds) {
    /**
     * One place in a bracket: a match, a bye, or a walkover.
     *
     * @param first who has the first side; empty until an earlier match is decided, or if nobody comes of it
     * @param second who has the other; empty likewise
     * @param winner who goes through; empty until it is decided, or if all its people have gone
     * @param match the match, if it is ready or has a result
     * @param isDecided whether nothing is left to play here
     */
    public record Meeting(
            Optional<String> first,
            Optional<String> second,
            Optional<String> winner,
            Optional<Fixture> match,
            boolean isDecided) {
        /** Refuses a null. */
        public Meeting {
            Stream.of(first, second, winner, match).forEach(Objects::requireNonNull);
        }

        /** {@return whether its one person goes through because they have no opponent} */
        public boolean isBye() {
            return winner.isPresent() && (first.isEmpty() || second.isEmpty());
        }

        /** {@return whom the winner has put out; empty without a winner, and in a bye} */
        public Optional<String> loser() {
            return winner.flatMap(name -> winner.equals(first) ? second : first);
        }

        /** {@return the score, from the first side; empty unless it has been played out} */
        public Optional<Score> score() {
            return match.flatMap(Fixture::score);
        }
    }

    /** Copies the lists. */
    public Bracket {
        rounds = rounds.stream().map(List::copyOf).toList();
    }

    /** {@return how many rounds, from the first, have nothing left to play} */
    public int decidedRounds() {
        return (int) rounds.stream()
                .takeWhile(round -> round.stream().allMatch(Meeting::isDecided))
                .count();
    }
}
