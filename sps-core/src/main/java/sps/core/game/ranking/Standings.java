package sps.core.game.ranking;

import static java.util.Objects.requireNonNull;

import java.lang.invoke.MethodHandles;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;
import sps.core.game.Standing;
import sps.core.internal.Ranking;
import sps.core.play.Score;
import sps.core.rules.Outcome;

/** Ranks matches: the finished ones best first, and then the rest. Those that are level stay in the order of play. */
public final class Standings {
    private static final Comparator<Played> BEST_FIRST = Comparator.comparing(Played::score, Score.bestFirst());

    private static @Nullable Maker granted;

    /** One player's match, with a result if it is finished. */
    public record Played(String name, Score score, Optional<Outcome> result) {}

    /** The constructor of {@link Standing}, which is not exported. */
    @FunctionalInterface
    public interface Maker {
        /** Takes a rank of 0 for an unfinished match. */
        Standing make(Played match, int rank, boolean worst);
    }

    private Standings() {}

    /** Is called once, by {@link Standing} as it loads. */
    public static void grant(Maker maker) {
        granted = maker;
    }

    /** Takes the matches in the order of play, and returns an unmodifiable list. */
    public static List<Standing> of(List<Played> matches) {
        Maker maker = maker();
        List<Played> finished = new ArrayList<>();
        List<Standing> unfinished = new ArrayList<>();
        for (Played match : matches) {
            if (match.result().isPresent()) {
                finished.add(match);
            } else {
                unfinished.add(maker.make(match, 0, false));
            }
        }
        finished.sort(BEST_FIRST);
        BiPredicate<Played, Played> areLevel = (one, other) -> BEST_FIRST.compare(one, other) == 0;
        List<Standing> table = new ArrayList<>(Ranking.place(
                finished,
                areLevel,
                (match, place) -> maker.make(match, place, areLevel.test(match, finished.get(finished.size() - 1)))));
        table.addAll(unfinished);
        return List.copyOf(table);
    }

    private static Maker maker() {
        try {
            MethodHandles.lookup().ensureInitialized(Standing.class);
        } catch (IllegalAccessException e) {
            throw new LinkageError("Standing is public", e);
        }
        return requireNonNull(granted);
    }
}
