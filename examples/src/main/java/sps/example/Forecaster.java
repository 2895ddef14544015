package sps.example;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import sps.core.play.ChoiceSource;
import sps.core.play.History;
import sps.core.rules.Shape;

/**
 * A bot to copy. It counts what the other side has played after each shape, expects the commonest again, and plays
 * what beats that. It works on any table.
 *
 * <pre>
 * ./sps tournament mine=java:examples/src/main/java/sps/example/Forecaster.java frequency markov
 * </pre>
 */
public final class Forecaster implements ChoiceSource {
    private final SplittableRandom random;
    private final Map<Shape, int[]> followers = new HashMap<>();

    /** The counts of what follows the other side's last shape, by {@link Shape#index()}. */
    private int[] expected = {};

    /** Every match gets a fresh bot. If all its chance comes from the seed, a tournament can be repeated. */
    public Forecaster(long seed) {
        random = new SplittableRandom(seed);
    }

    @Override
    public Shape choose(History past) {
        List<Shape> shapes = past.rules().shapes();
        if (past.rounds() == 0) {
            return anyOf(shapes);
        }
        if (past.rounds() > 1) {
            expected[past.lastOpponent().index()]++;
        }
        expected = followers.computeIfAbsent(past.lastOpponent(), first -> new int[shapes.size()]);
        int most = Arrays.stream(expected).max().orElseThrow();
        Shape likeliest = anyOf(
                shapes.stream().filter(shape -> expected[shape.index()] == most).toList());
        return anyOf(past.rules().counters(likeliest));
    }

    private Shape anyOf(List<Shape> options) {
        return options.get(random.nextInt(options.size()));
    }
}
