package sps.core.host;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import sps.core.host.party.Knockout;
import sps.core.host.party.Result;
import sps.core.play.Score;

/**
 * A knockout as it stands.
 *
 * @param rounds the meetings of each round, the final last. The winners of a round's first two meetings make the next
 *     round's first, and so on.
 */
public record Bracket(List<List<Meeting>> rounds) {
    /**
     * One match of a knockout, or a bye.
     *
     * @param first who has the first side; empty until an earlier match is decided
     * @param second who has the other; empty likewise, and in a bye
     * @param winner who goes through; empty until it is decided
     * @param score from the first side; empty unless it has been played out
     */
    public record Meeting(
            Optional<String> first, Optional<String> second, Optional<String> winner, Optional<Score> score) {
        /** {@return whether its one person goes through because the numbers leave them no opponent} */
        public boolean isBye() {
            return winner.isPresent() && second.isEmpty();
        }

        /** {@return who is out; empty until it is decided, and in a bye} */
        public Optional<String> loser() {
            return winner.flatMap(name -> winner.equals(first) ? second : first);
        }
    }

    /** {@return how many rounds, from the first, have nothing left to play} */
    public int decidedRounds() {
        return (int) rounds.stream()
                .takeWhile(round ->
                        round.stream().allMatch(meeting -> meeting.winner().isPresent()))
                .count();
    }

    static Bracket of(Knockout knockout, List<String> names) {
        IntFunction<Optional<String>> at = place -> Optional.of(knockout.at(place))
                .filter(person -> person != Knockout.NOBODY)
                .map(names::get);
        List<List<Meeting>> rounds = new ArrayList<>();
        for (int first = knockout.size() / 2; first > 0; first /= 2) {
            rounds.add(IntStream.range(first, 2 * first)
                    .mapToObj(place -> new Meeting(
                            at.apply(2 * place),
                            at.apply(2 * place + 1),
                            at.apply(place),
                            knockout.resultAt(place)
                                    .filter(result -> !result.isWalkover())
                                    .map(Result::score)))
                    .toList());
        }
        return new Bracket(List.copyOf(rounds));
    }
}
