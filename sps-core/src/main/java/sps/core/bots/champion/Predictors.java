package sps.core.bots.champion;

import static sps.core.bots.champion.Context.rhythm;
import static sps.core.bots.champion.Context.shapes;
import static sps.core.bots.champion.Context.steps;
import static sps.core.bots.champion.Reading.BEST_REPLY;
import static sps.core.bots.champion.Reading.COMMONEST;
import static sps.core.bots.champion.Reading.DIRECTION;
import static sps.core.bots.champion.Reading.LEANING;
import static sps.core.bots.champion.Reading.RAREST;
import static sps.core.bots.champion.Reading.WORST_REPLY;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import sps.core.bots.champion.Context.Anchor;
import sps.core.bots.champion.Counts.Memory;
import sps.core.bots.simple.Side;

/** Everything that the champion watches on a {@link Cycle}. Each predictor gives one arrow a round. */
final class Predictors {
    private static final List<Context> ALL_ROUNDS = List.of(shapes(0, 0));
    private static final List<Context> LAST_ROUND = List.of(shapes(0, 1), shapes(1, 0), shapes(1, 1));
    private static final List<Context> SHORT_RUNS =
            List.of(shapes(0, 2), shapes(2, 0), shapes(2, 2), shapes(0, 3), shapes(3, 0));
    private static final List<Context> LONG_RUNS = List.of(shapes(0, 4), shapes(4, 0));
    private static final List<Context> OWN_RUNS = List.of(shapes(1, 0), shapes(2, 0), shapes(3, 0), shapes(4, 0));
    private static final List<Context> OTHER_RUNS = List.of(shapes(0, 1), shapes(0, 2), shapes(0, 3), shapes(0, 4));
    private static final List<Context> JOINT_RUNS = List.of(shapes(0, 0), shapes(1, 1), shapes(2, 2), shapes(3, 3));
    private static final List<Context> STEP_RUNS = List.of(
            steps(0, 0), steps(1, 0), steps(0, 1), steps(1, 1), steps(2, 0), steps(1, 2), steps(3, 0), steps(2, 2));

    /** Bars of two and three, and the bar of six that holds both. */
    private static final List<Context> RHYTHMS = List.of(rhythm(2), rhythm(3), rhythm(6));

    private static final List<Context> REACTIONS = List.of(
            steps(0, 0), steps(1, 0), steps(0, 1), Context.from(Anchor.LAST_OWN), Context.from(Anchor.LAST_BOTH));

    /** The longest memory in which the latest visit stays ahead unless the two before it agree. */
    private static final Memory LAST_FEW = Memory.visits(2.5);

    /** Three more, each four times as long as the one before. */
    private static final Memory BRIEF = Memory.visits(4);

    private static final Memory RECENT = Memory.visits(16);
    private static final Memory LATELY = Memory.rounds(64);

    private final Trail trail = new Trail();
    private final Map<Key, Counts> countsByKey = new HashMap<>();

    /** In the order in which they must see a round: a pool after its parts. */
    private final List<Evidence> evidence = new ArrayList<>();

    private final List<Gauge> gauges = new ArrayList<>();
    private final List<LongestMatch> matches =
            Arrays.stream(LongestMatch.View.values()).map(LongestMatch::new).toList();

    Predictors() {
        for (Side side : Side.values()) {
            watchHabits(side);
        }
        watchSteps();
        watchAvoidance();
        watchBeingCounted();
    }

    int size() {
        return gauges.size() + 2 * matches.size();
    }

    /** Writes the first {@link #size()} arrows. */
    void predict(Arrows into) {
        int index = 0;
        for (Gauge gauge : gauges) {
            gauge.reading().read(gauge.evidence(), into, index++);
        }
        for (LongestMatch match : matches) {
            match.predict(Side.OWN, into, index++);
            match.predict(Side.OTHER, into, index++);
        }
    }

    void see(int own, int other) {
        trail.see(own, other);
        for (Evidence each : evidence) {
            each.see(own, other);
        }
        for (LongestMatch match : matches) {
            match.see(own, other);
        }
    }

    /** What a side tends to play after each run of shapes. */
    private void watchHabits(Side side) {
        List<Context> runs = join(LAST_ROUND, SHORT_RUNS, LONG_RUNS);
        read(counts(join(ALL_ROUNDS, runs, List.of(shapes(3, 3))), side, Memory.WHOLE_MATCH), LEANING);
        read(counts(runs, side, LAST_FEW), COMMONEST);
        read(counts(ALL_ROUNDS, side, RECENT), LEANING, COMMONEST);
        List<Counts> common = counts(join(ALL_ROUNDS, LAST_ROUND, SHORT_RUNS), side, Memory.WHOLE_MATCH);
        read(pool(Pool.Rule.SUM, common), DIRECTION, COMMONEST);
        read(pool(Pool.Rule.SHARPEST, counts(join(ALL_ROUNDS, LAST_ROUND), side, LATELY)), BEST_REPLY);
    }

    /** How the other side moves on from the last round, as a rule or for a while. */
    private void watchSteps() {
        read(counts(join(STEP_RUNS, RHYTHMS), Side.OTHER, Memory.WHOLE_MATCH), LEANING);
        read(counts(REACTIONS, Side.OTHER, RECENT), LEANING);
        read(counts(join(ALL_ROUNDS, REACTIONS), Side.OTHER, BRIEF), COMMONEST);
    }

    /** Players who try to look random avoid what they have played, more than chance would. */
    private void watchAvoidance() {
        read(counts(ALL_ROUNDS, Side.OTHER, Memory.WHOLE_MATCH), RAREST, BEST_REPLY);
        read(counts(OTHER_RUNS, Side.OTHER, BRIEF), DIRECTION, WORST_REPLY);
    }

    /** What the other side would conclude if it were counting the champion's shapes. */
    private void watchBeingCounted() {
        List<Counts> common = counts(join(ALL_ROUNDS, LAST_ROUND, SHORT_RUNS), Side.OWN, Memory.WHOLE_MATCH);
        read(common, DIRECTION, COMMONEST, BEST_REPLY);
        read(counts(OWN_RUNS, Side.OWN, RECENT), DIRECTION);
        read(pool(Pool.Rule.SUM, counts(join(ALL_ROUNDS, LAST_ROUND), Side.OWN, LATELY)), COMMONEST, BEST_REPLY);
        for (List<Context> runs : List.of(join(ALL_ROUNDS, OWN_RUNS), JOINT_RUNS)) {
            read(pool(Pool.Rule.DEEPEST, counts(runs, Side.OWN, Memory.WHOLE_MATCH)), COMMONEST, BEST_REPLY);
        }
        read(pool(Pool.Rule.SUM, counts(JOINT_RUNS, Side.OWN, Memory.WHOLE_MATCH)), DIRECTION);
    }

    private List<Counts> counts(List<Context> contexts, Side side, Memory memory) {
        return contexts.stream()
                .map(context -> countsByKey.computeIfAbsent(new Key(context, side, memory), this::newCounts))
                .toList();
    }

    private Counts newCounts(Key key) {
        Counts counts = new Counts(trail, key.context(), key.side(), key.memory());
        evidence.add(counts);
        return counts;
    }

    private List<Pool> pool(Pool.Rule rule, List<Counts> parts) {
        Pool pool = new Pool(rule, parts);
        evidence.add(pool);
        return List.of(pool);
    }

    private void read(List<? extends Evidence> sources, Reading... readings) {
        for (Reading reading : readings) {
            for (Evidence source : sources) {
                gauges.add(new Gauge(source, reading));
            }
        }
    }

    @SafeVarargs
    @SuppressWarnings("varargs") // The array is only read.
    private static List<Context> join(List<Context>... lists) {
        return Stream.of(lists).flatMap(List::stream).toList();
    }

    private record Key(Context context, Side side, Memory memory) {}

    private record Gauge(Evidence evidence, Reading reading) {}
}
