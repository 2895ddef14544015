package sps.core.competition;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import sps.core.game.Standing;
import sps.core.rules.InvalidInputException;

/** A way of finding the best of some people. Each is immutable, and takes only changes that have been checked. */
sealed interface Format permits League, Knockout {
    /** Lists everybody in the order of the draw, whether or not they are still there. */
    List<String> people();

    Set<String> gone();

    /** Lists all that saved text must hold of the matches. */
    List<Fixture> matches();

    default List<Fixture> matches(Predicate<Fixture> wanted) {
        return matches().stream().filter(wanted).toList();
    }

    /** Lists the matches that could be played now, in the order of play. */
    List<Fixture> ready();

    int matchesLeft();

    /** Takes the result of a match that is ready, with its sides as they were drawn. */
    Format withResult(Fixture result);

    /** Takes a result back; empty if a later match depends on it. */
    Optional<Format> withoutResult(Fixture result);

    Format without(String name);

    /** Lets somebody come or come back, or throws {@link InvalidInputException} with the reason why they cannot. */
    Format with(String name);

    /** Says whether a result has a say in the places. */
    boolean counts(Fixture result);

    /** Lists those who are there and can still come first, or at the end have. */
    List<String> contenders();

    /** Lists who has the trophy, once nothing more will be played. */
    List<String> winners();

    /** Ranks everybody; {@code isOver} says that nothing more will be played. */
    List<Standing> table(boolean isOver);

    default List<String> present() {
        return people().stream().filter(name -> !gone().contains(name)).toList();
    }

    default List<Fixture> results() {
        return matches(match -> !match.isOpen());
    }

    /** Returns who is gone once somebody has gone, or has come back. */
    default Set<String> goneAfter(String name) {
        Set<String> gone = new HashSet<>(gone());
        if (!gone.remove(name)) {
            gone.add(name);
        }
        return gone;
    }
}
