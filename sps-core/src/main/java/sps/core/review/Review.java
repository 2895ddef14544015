package sps.core.review;

import static java.util.Comparator.comparingInt;
import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import sps.core.internal.Lead;
import sps.core.play.Transcript;
import sps.core.rules.Outcome;
import sps.core.rules.Rules;
import sps.core.rules.Shape;
import sps.core.rules.alike.Translation;

/**
 * How the player of some matches plays.
 *
 * <pre>{@code
 * Review review = Review.of(List.of(match.transcript()));
 * System.out.println(review.describeHabits());
 * review.habits().forEach(System.out::println);
 * }</pre>
 *
 * <p>Chance, here, is the table's {@linkplain Rules#bestMix() best mix} played at random, which on a balanced table
 * picks each shape equally often. A review comes from its own tests, and is not any
 * opponent's reasoning. Its English has no subject, and later releases may word it otherwise. Immutable, equal by
 * value.
 */
public final class Review {
    private static final String NO_ROUNDS = "No rounds have been played.";

    /** About where a shape played three times in five begins to be found more often than not. */
    private static final int ENOUGH_ROUNDS = 30;

    // The shares of random players who are found readable. With those who are told of a habit, they are within 5%.
    private static final double FALSE_ALARMS = 0.005;
    private static final double FAMILIAR_FALSE_ALARMS = 0.001;

    private final long rounds;
    private final Map<Shape, Long> mix;
    private final Map<Outcome, Map<Step, Long>> steps = new EnumMap<>(Outcome.class);
    private final NavigableMap<Long, Long> lead;
    private final String leadInWords;
    private final List<Habit> habits;
    private final Rate foretold;
    private final Rate familiar;
    private final double luck;
    private final boolean balanced;

    /** For a player who is behind, the chance that the best mix is at least as far behind; otherwise 1. */
    private final double badLuck;

    private Review(Builder counted) {
        List<TableCounts> tables =
                counted.tables.stream().filter(table -> table.rounds() > 0).toList();
        rounds = counted.lead.rounds();
        mix = Collections.unmodifiableMap(counted.mix());
        for (Outcome outcome : Outcome.values()) {
            steps.put(outcome, Collections.unmodifiableMap(counted.after(outcome)));
        }
        lead = Collections.unmodifiableNavigableMap(counted.lead.curve());
        leadInWords = Sentences.lead(counted.lead);
        habits = HabitSearch.in(tables);
        foretold = tables.stream().map(table -> table.foreteller.all()).reduce(Rate.NONE, Rate::plus);
        familiar = tables.stream().map(table -> table.foreteller.familiar()).reduce(Rate.NONE, Rate::plus);
        luck = Luck.of(tables, finalLead());
        balanced = tables.stream().allMatch(table -> table.rules.isBalanced());
        badLuck = finalLead() < 0 ? 1 - Luck.of(tables, finalLead() + 1) : 1;
    }

    /** Whether a habit or the learner's count would pay an opponent well. */
    boolean isPlain() {
        return habits.stream().anyMatch(Habit::isPlain) || (foretold.isBeyondLuck(FALSE_ALARMS) && foretold.isPlain());
    }

    long finalLead() {
        return lead.lastEntry().getValue();
    }

    double badLuck() {
        return badLuck;
    }

    String describeBadLuck() {
        return Sentences.luck(badLuck, balanced, "lose this badly");
    }

    /**
     * Reviews the player's side of some matches. Tables with the same shape ids and outcomes count as one; habits are
     * sought on each other table apart. No step is counted from one match into the next.
     *
     * @param matches any number, oldest first; for the other side, give each one's {@link Transcript#opposite()}
     * @return the review, which keeps none of the rounds
     */
    public static Review of(List<Transcript> matches) {
        Builder builder = builder();
        matches.forEach(builder::add);
        return builder.build();
    }

    /** {@return a builder with no matches, for more rounds than would fit in memory as transcripts} */
    public static Builder builder() {
        return new Builder();
    }

    /** {@return how many rounds were reviewed, in all the matches} */
    public long rounds() {
        return rounds;
    }

    /**
     * {@return what the player does more or less often than chance explains, the best account first and without its
     * echoes} At most 5% of those who play the best mix have any, or are {@linkplain #isReadable() readable}.
     */
    public List<Habit> habits() {
        return habits;
    }

    /**
     * Follows the {@linkplain Habit#tip() tip} of the first habit through the player's next match.
     *
     * @param soFar that match's rounds until now, with the player as the player
     * @return the shape of that match's table that the tip calls for in the coming round; empty where it leaves the
     *     choice free, if there is no habit, or if the habit is of another game
     */
    public Optional<Shape> advice(Transcript soFar) {
        requireNonNull(soFar, "soFar");
        return habits.stream().findFirst().flatMap(habit -> habit.due(soFar));
    }

    /** {@return how many of the player's shapes a learner named before it saw them} It knew only the rounds before. */
    public long foretold() {
        return foretold.count();
    }

    /** {@return how many it would have named on average, with the same guesses, had the player played the best mix} */
    public double foretoldByChance() {
        return foretold.expected();
    }

    /**
     * {@return whether the learner foretold more than luck explains, which it can do where no habit has a name} That is
     * in all the rounds, or in those where the last three had gone the same way before.
     */
    public boolean isReadable() {
        return foretold.isBeyondLuck(FALSE_ALARMS) || familiar.isBeyondLuck(FAMILIAR_FALSE_ALARMS);
    }

    /** {@return whether nothing was found in fewer than 30 rounds, which means nothing yet} */
    public boolean hasTooFewRounds() {
        return foundNothing() && rounds < ENOUGH_ROUNDS;
    }

    boolean foundNothing() {
        return habits.isEmpty() && !isReadable();
    }

    /**
     * Gives the chance that the best mix, against the same shapes, leads by at least as much in rounds won.
     *
     * @return 0 to 1, where a small chance suggests skill; 1 for no rounds
     */
    public double luck() {
        return luck;
    }

    /**
     * Counts how often each shape was played.
     *
     * @return an unmodifiable map with every shape, in the tables' order; shapes with one id are listed as the first of
     *     them, and any of them finds the count
     */
    public Map<Shape, Long> mix() {
        return mix;
    }

    /**
     * Counts the steps that the player took after a win, a draw or a loss.
     *
     * @param outcome how the round before went for the player
     * @return an unmodifiable map in the order of {@link Step}, with {@code ACROSS} only if the player ever took it
     */
    public Map<Step, Long> after(Outcome outcome) {
        return requireNonNull(steps.get(outcome), "outcome");
    }

    /**
     * Traces the player's lead, in rounds won less rounds lost, through all the matches.
     *
     * @return an unmodifiable map from rounds played to the lead then, from 0 to {@link #rounds()}; beyond 1,000
     *     rounds, it is thinned evenly to between 500 and about 1,000 points
     */
    public NavigableMap<Long, Long> lead() {
        return lead;
    }

    /** {@return an English sentence that says how many habits were found, or that there were too few rounds} */
    public String describeHabits() {
        return rounds == 0 ? NO_ROUNDS : Sentences.habits(habits.size(), rounds, hasTooFewRounds(), isReadable());
    }

    /** {@return {@link #foretold()} beside chance, in English} */
    public String describeForetold() {
        String more = isReadable() && !foretold.isBeyondLuck(FALSE_ALARMS) ? Sentences.familiar(familiar) : "";
        return rounds == 0 ? NO_ROUNDS : Sentences.foretold(foretold, balanced, foundNothing()) + more;
    }

    /** {@return {@link #luck()} in an English sentence} */
    public String describeLuck() {
        return rounds == 0 ? NO_ROUNDS : Sentences.luck(luck, balanced, "do at least as well");
    }

    /** {@return {@link #mix()} in an English sentence, the commonest shapes first} */
    public String describeMix() {
        return rounds == 0 ? NO_ROUNDS : Sentences.mix(mix, rounds);
    }

    /**
     * Puts {@link #after} into words.
     *
     * @param outcome how the round before went for the player
     * @return one English sentence
     */
    public String describeAfter(Outcome outcome) {
        return Sentences.steps(outcome, after(outcome));
    }

    /** {@return {@link #lead()} in an English sentence} */
    public String describeLead() {
        return rounds == 0 ? NO_ROUNDS : leadInWords;
    }

    private List<Object> parts() {
        return List.of(Set.copyOf(mix.entrySet()), steps, lead, leadInWords, habits, foretold, familiar, luck);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Review review && parts().equals(review.parts());
    }

    @Override
    public int hashCode() {
        return parts().hashCode();
    }

    /** Returns the rounds and the habits' titles, for messages. */
    @Override
    public String toString() {
        List<String> titles = habits.stream().map(Habit::title).toList();
        return "Review[" + describeHabits() + (titles.isEmpty() ? "" : " " + titles) + "]";
    }

    /** Takes rounds one at a time in bounded memory, with the result of {@link Review#of}. For one thread at a time. */
    public static final class Builder {
        /** A table, with the counts that it shares with those that are alike. */
        private record Pool(Rules rules, TableCounts counts, Translation translation) {}

        private final List<TableCounts> tables = new ArrayList<>();
        private final Map<Rules, Pool> pools = new LinkedHashMap<>();
        private final Lead lead = new Lead();
        private @Nullable Pool match;

        private Builder() {}

        /**
         * Starts the next match.
         *
         * @param rules its table
         * @return this builder
         */
        public Builder startMatch(Rules rules) {
            match = pools.computeIfAbsent(requireNonNull(rules, "rules"), this::poolFor);
            match.counts.startMatch();
            return this;
        }

        private Pool poolFor(Rules rules) {
            for (TableCounts table : tables) {
                Optional<Translation> translation = Translation.between(rules, table.rules);
                if (translation.isPresent()) {
                    return new Pool(rules, table, translation.get());
                }
            }
            tables.add(new TableCounts(rules));
            return poolFor(rules);
        }

        /**
         * Adds a whole match.
         *
         * @param played its rounds, with the side that is reviewed as the player
         * @return this builder
         */
        public Builder add(Transcript played) {
            startMatch(played.rules());
            played.rounds().forEach(round -> add(round.player(), round.opponent()));
            return this;
        }

        /**
         * Adds the match's next round.
         *
         * @param player the shape of the side that is reviewed
         * @param opponent the other side's shape
         * @return this builder
         * @throws IllegalStateException if no match has been started
         * @throws IllegalArgumentException if a shape is not of the match's table
         */
        public Builder add(Shape player, Shape opponent) {
            if (match == null) {
                throw new IllegalStateException("no match has been started; call startMatch first");
            }
            // Judged first, so that a foreign shape is refused before anything is counted.
            lead.add(match.rules.outcome(player, opponent).payoff());
            match.counts.add(match.translation.index(player), match.translation.index(opponent));
            return this;
        }

        /** {@return the review of the rounds so far} More can be added afterwards. */
        public Review build() {
            return new Review(this);
        }

        /** Shapes with one id share a place, so each id is listed once, and found by the shape of any table. */
        private Map<Shape, Long> mix() {
            Map<String, Integer> ids = new HashMap<>();
            Map<Shape, Integer> places = new HashMap<>();
            pools.keySet().stream()
                    .flatMap(rules -> rules.shapes().stream())
                    .forEach(shape -> places.put(shape, ids.computeIfAbsent(shape.id(), id -> ids.size())));
            Map<Shape, Long> mix = new TreeMap<>(comparingInt(shape -> places.getOrDefault(shape, -1)));
            for (TableCounts table : tables) {
                table.rules.shapes().forEach(shape -> mix.merge(shape, table.played(shape), Long::sum));
            }
            return mix;
        }

        private Map<Step, Long> after(Outcome outcome) {
            Map<Step, Long> steps = new EnumMap<>(Step.class);
            for (Step step : Step.values()) {
                if (step != Step.ACROSS || count(Pattern.of(Habit.Kind.STEP, 1, step)) > 0) {
                    steps.put(step, count(Pattern.after(outcome, step)));
                }
            }
            return steps;
        }

        private long count(Pattern pattern) {
            return tables.stream()
                    .mapToLong(table -> table.rate(pattern).count())
                    .sum();
        }
    }
}
