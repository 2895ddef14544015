package sps.core.arena;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import sps.core.game.PlayerNames;
import sps.core.play.ChoiceSource;
import sps.core.rules.InvalidInputException;
import sps.core.rules.Rules;

/**
 * Bots against bots, over many matches.
 *
 * <pre>{@code
 * Results results = Tournament.builder()
 *         .add(Entrant.of("mine", MyBot::new))
 *         .add(Entrant.of("dice", ChoiceSource::seeded))
 *         .seed(42)
 *         .build()
 *         .run();
 * results.ranking().forEach(System.out::println);
 * }</pre>
 *
 * <p>Matches are numbered so that every pair meets once before any meets again. They are played on many threads but
 * counted in that order, and each one's seeds come from the tournament's seed, the two entrants' positions and how
 * often they have met. So results, rounds and forfeits are the same on any number of threads, if each bot depends
 * only on its seed. Memory does not grow with rounds or matches.
 *
 * <p>A side that throws, or chooses anything but a shape of the table, forfeits the match and scores as if it had lost
 * every round. After three forfeits in a row against one opponent it forfeits the rest of that pairing unplayed.
 *
 * <p>Immutable. Listeners are called on the thread that calls {@link #run()}.
 */
public final class Tournament {
    private final Plan plan;
    private final Referee.Listeners listeners;

    private Tournament(Plan plan, Referee.Listeners listeners) {
        this.plan = plan;
        this.listeners = listeners;
    }

    /** {@return a builder with no entrants, to describe a tournament} */
    public static Builder builder() {
        return new Builder();
    }

    /**
     * Plays the matches. It stops early if {@link Builder#stopWhen} says so, or if this thread is interrupted, which it
     * then stays. An exception from a listener stops it too, and is thrown from here. However it ends, every seat has
     * been closed and every worker thread has ended, so a source that never returns holds it up for ever.
     *
     * @return the results of the matches counted
     */
    public Results run() {
        return new Referee(plan, listeners).run();
    }

    /** Collects entrants and settings. A call that throws changes nothing. For one thread at a time. */
    public static final class Builder {
        private static final int MAX_THREADS = 1024;

        private final List<Entrant> entrants = new ArrayList<>();
        private Rules rules = Rules.named("standard");
        private int challengers;
        private long rounds = 1000;
        private long matches = 100;
        private @Nullable Long seed;
        private int threads = Math.min(Runtime.getRuntime().availableProcessors(), MAX_THREADS);
        private @Nullable Consumer<PlayedRound> onRound;
        private Consumer<Forfeit> onForfeit = forfeit -> {};
        private Consumer<Progress> onProgress = progress -> {};
        private BooleanSupplier stopWhen = () -> false;

        private Builder() {}

        /**
         * Adds an entrant.
         *
         * @param entrant the bot; a label that is taken, in any letter case, gains {@code #2}, {@code #3} and so on
         * @return this builder
         */
        public Builder add(Entrant entrant) {
            String label = requireNonNull(entrant, "entrant").label();
            for (int copy = 2; isTaken(label); copy++) {
                label = entrant.label() + "#" + copy;
            }
            entrants.add(Entrant.seated(label, entrant::open));
            return this;
        }

        private boolean isTaken(String label) {
            return entrants.stream().anyMatch(entrant -> PlayerNames.areOnePerson(entrant.label(), label));
        }

        /**
         * Has the first entrant meet each of the others, who do not meet. By default everyone meets everyone else.
         *
         * @return this builder
         */
        public Builder gauntlet() {
            challengers = 1;
            return this;
        }

        /**
         * Has each of the first two entrants meet all the others, which is all that {@link Results#comparison()} needs.
         * The two do not meet, and nor do the others. Of this and {@link #gauntlet()}, the last call counts.
         *
         * @return this builder
         */
        public Builder compare() {
            challengers = 2;
            return this;
        }

        /**
         * Sets who beats whom.
         *
         * @param rules the table; by default {@code standard}
         * @return this builder
         */
        public Builder rules(Rules rules) {
            this.rules = requireNonNull(rules, "rules");
            return this;
        }

        /**
         * Sets the length of a match.
         *
         * @param rounds 1 or more; by default 1,000
         * @return this builder
         * @throws InvalidInputException if it is less than 1
         */
        public Builder rounds(long rounds) {
            this.rounds = positive("rounds", rounds);
            return this;
        }

        /**
         * Sets how often each pair meets.
         *
         * @param matches 1 or more; by default 100
         * @return this builder
         * @throws InvalidInputException if it is less than 1
         */
        public Builder matches(long matches) {
            this.matches = positive("matches", matches);
            return this;
        }

        /**
         * Makes the tournament repeatable. By default a seed is picked, which {@link Results#seed()} tells.
         *
         * @param seed any number
         * @return this builder
         */
        public Builder seed(long seed) {
            this.seed = seed;
            return this;
        }

        /**
         * Sets how many matches are played at once.
         *
         * @param threads 1 to 1,024; by default the number of processors
         * @return this builder
         * @throws InvalidInputException if it is out of that range
         */
        public Builder threads(int threads) {
            if (threads < 1 || threads > MAX_THREADS) {
                throw new InvalidInputException(
                        "The number of threads must be from 1 to " + MAX_THREADS + ", not " + threads + ".");
            }
            this.threads = threads;
            return this;
        }

        private static long positive(String what, long count) {
            if (count < 1) {
                throw new InvalidInputException("The number of " + what + " must be 1 or more, not " + count + ".");
            }
            return count;
        }

        /**
         * Sets the listener that is told every round, in order of match and round. Play waits for a slow listener. A
         * match that is forfeited or stopped has only the rounds before that.
         *
         * @param listener takes each round
         * @return this builder
         */
        public Builder onRound(Consumer<PlayedRound> listener) {
            onRound = requireNonNull(listener, "listener");
            return this;
        }

        /**
         * Sets the listener that is told, in match order, of each forfeit in a match that was played.
         *
         * @param listener takes each forfeit
         * @return this builder
         */
        public Builder onForfeit(Consumer<Forfeit> listener) {
            onForfeit = requireNonNull(listener, "listener");
            return this;
        }

        /**
         * Sets the listener that is told how far the tournament is: several times a second, and when it ends.
         *
         * @param listener takes each count
         * @return this builder
         */
        public Builder onProgress(Consumer<Progress> listener) {
            onProgress = requireNonNull(listener, "listener");
            return this;
        }

        /**
         * Sets when to stop early. Matches that are under way then count for nothing.
         *
         * @param condition asked many times a second, so it must be quick
         * @return this builder
         */
        public Builder stopWhen(BooleanSupplier condition) {
            stopWhen = requireNonNull(condition, "condition");
            return this;
        }

        /**
         * Makes the tournament, without playing it. The builder can be used again.
         *
         * @return the tournament
         * @throws InvalidInputException if there are fewer than two entrants, or three for a comparison, or too many
         *     matches to count
         */
        public Tournament build() {
            if (entrants.size() < 2) {
                throw new InvalidInputException("A tournament needs two entrants or more.");
            }
            if (entrants.size() == challengers) {
                throw new InvalidInputException("A comparison needs three entrants or more: two, and an opponent.");
            }
            List<Plan.Pair> pairs = Plan.pairs(entrants.size(), challengers);
            if (matches > Long.MAX_VALUE / pairs.size()) {
                throw new InvalidInputException(matches + " matches for each pair are too many to count.");
            }
            // A picked seed has 53 bits, so that it survives a JSON reader or a spreadsheet that makes it a double.
            long chosenSeed = seed == null ? ChoiceSource.freshSeed() >>> 11 : seed;
            return new Tournament(
                    new Plan(List.copyOf(entrants), pairs, rules, rounds, matches, chosenSeed, threads),
                    new Referee.Listeners(onRound, onForfeit, onProgress, stopWhen));
        }
    }
}
