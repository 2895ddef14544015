package sps.core.review;

import java.util.AbstractMap;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import sps.core.internal.Lead;
import sps.core.rules.Outcome;
import sps.core.rules.Rules;
import sps.core.rules.Shape;
import sps.core.rules.alike.Translation;

/** All that a review is made from. It takes rounds one at a time in bounded memory, and pools tables that are alike. */
final class Counts {
    private final List<TableCounts> tables = new ArrayList<>();
    private final Map<Rules, Pool> pools = new HashMap<>();
    private final Lead lead = new Lead();

    private record Pool(TableCounts counts, Translation translation) {}

    /** Returns what takes the player's and the opponent's shape of each round in order, until the next match starts. */
    BiConsumer<Shape, Shape> startMatch(Rules rules) {
        Pool pool = pools.computeIfAbsent(rules, this::poolFor);
        pool.counts.startMatch();
        return (player, opponent) -> {
            // Judged first, so that a foreign shape is refused before anything is counted.
            lead.add(rules.outcome(player, opponent).payoff());
            pool.counts.add(pool.translation.index(player), pool.translation.index(opponent));
        };
    }

    private Pool poolFor(Rules rules) {
        for (TableCounts table : tables) {
            Optional<Translation> translation = Translation.between(rules, table.rules());
            if (translation.isPresent()) {
                return new Pool(table, translation.get());
            }
        }
        tables.add(new TableCounts(rules));
        return poolFor(rules);
    }

    /** The tables on which a round was played. */
    List<TableCounts> tables() {
        return tables.stream().filter(table -> table.rounds() > 0).toList();
    }

    Lead lead() {
        return lead;
    }

    Map<Shape, Long> mix() {
        Map<String, Shape> firstById = new HashMap<>();
        Map<Shape, Long> mix = new LinkedHashMap<>();
        for (TableCounts table : tables) {
            for (Shape shape : table.rules().shapes()) {
                mix.merge(
                        firstById.computeIfAbsent(shape.id(), id -> shape),
                        table.played(shape).count(),
                        Long::sum);
            }
        }
        Map<Shape, Long> byAnyTable = new HashMap<>();
        pools.keySet()
                .forEach(rules ->
                        rules.shapes().forEach(shape -> byAnyTable.put(shape, mix.get(firstById.get(shape.id())))));
        return new Mix(mix, byAnyTable);
    }

    /** Lists each id once, and finds it by the shape of any table. */
    private static final class Mix extends AbstractMap<Shape, Long> {
        private final Map<Shape, Long> listed;
        private final Map<Shape, Long> found;

        Mix(Map<Shape, Long> listed, Map<Shape, Long> found) {
            this.listed = listed;
            this.found = found;
        }

        @Override
        public Set<Map.Entry<Shape, Long>> entrySet() {
            return listed.entrySet();
        }

        @Override
        public @Nullable Long get(@Nullable Object shape) {
            return found.get(shape);
        }

        @Override
        public boolean containsKey(@Nullable Object shape) {
            return found.containsKey(shape);
        }
    }

    Map<Step, Long> after(Outcome outcome) {
        Map<Step, Long> steps = new EnumMap<>(Step.class);
        for (Step step : Step.values()) {
            if (step != Step.ACROSS || count(Pattern.of(Habit.Kind.STEP, 1, step)) > 0) {
                steps.put(step, count(Pattern.after(outcome, step)));
            }
        }
        return steps;
    }

    private long count(Pattern pattern) {
        return tables.stream().mapToLong(table -> table.rate(pattern).count()).sum();
    }
}
