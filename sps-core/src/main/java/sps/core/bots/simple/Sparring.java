package sps.core.bots.simple;

import java.util.List;
import java.util.function.Function;
import sps.core.play.ChoiceSource;
import sps.core.play.History;
import sps.core.rules.Outcome;
import sps.core.rules.Shape;

/** Sparring partners: each has one habit, which goes by the last round alone. They open at random. */
public final class Sparring {
    private Sparring() {}

    /** Plays the other side's last shape. */
    public static ChoiceSource copycat(long seed) {
        return anyOf(seed, past -> List.of(past.lastOpponent()));
    }

    /** Plays a shape that beats the other side's last. */
    public static ChoiceSource beatLast(long seed) {
        return anyOf(seed, past -> past.rules().counters(past.lastOpponent()));
    }

    /** Keeps a shape that has just won, and otherwise plays any other. */
    public static ChoiceSource winStay(long seed) {
        return anyOf(
                seed,
                past -> past.rules().outcome(past.lastOwn(), past.lastOpponent()) == Outcome.WIN
                        ? List.of(past.lastOwn())
                        : past.rules().shapes().stream()
                                .filter(shape -> !shape.equals(past.lastOwn()))
                                .toList());
    }

    private static ChoiceSource anyOf(long seed, Function<History, List<Shape>> habit) {
        Draws random = new Draws(seed);
        return past -> {
            List<Shape> options = past.rounds() == 0 ? past.rules().shapes() : habit.apply(past);
            return options.get(random.nextInt(options.size()));
        };
    }
}
