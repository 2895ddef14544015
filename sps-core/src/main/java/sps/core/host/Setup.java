package sps.core.host;

import static java.util.Objects.requireNonNull;

import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import sps.core.game.Game;
import sps.core.game.Opponent;
import sps.core.game.PlayerNames;
import sps.core.internal.Names;
import sps.core.play.ChoiceSource;
import sps.core.play.ScoringPolicy;
import sps.core.records.NamedRules;
import sps.core.records.disk.StoredTables;
import sps.core.records.facts.KeptMatch.Terms;
import sps.core.rules.InvalidInputException;

/**
 * What a command line or a form asks to play. It keeps text as it was typed, right or wrong, and says which part is
 * wrong.
 *
 * <pre>{@code
 * Setup setup = Setup.of("quick").with(Setup.Part.LENGTH, "wins:2").with(Setup.Part.SEED, "x");
 * setup.problems(); // {SEED=A seed is a whole number ...}
 * }</pre>
 *
 * <p>Immutable, and equal by value.
 */
public final class Setup {
    /** The parts that are typed, and so can be wrong. */
    public enum Part {
        /** The first player's name, which may be blank. */
        NAME,
        /** A second person's name, which may be blank. They play in place of the computer. */
        VERSUS,
        /** When a match ends, as {@link ScoringPolicy#parse} reads it; by default as the game does. */
        LENGTH,
        /** The computer's strategy, as {@link Opponent#parse} reads it; by default {@code uniform}. */
        OPPONENT,
        /** What makes the computer repeatable, as {@link Game#parseSeed} reads it. */
        SEED
    }

    record OtherSide(String label, String inSentence, String startingSentence) implements OpponentName {
        static OpponentName person(String name) {
            return new OtherSide(name, name, name);
        }

        @Override
        public String toString() {
            return label;
        }
    }

    static final String UNNAMED_SECOND = "Player 2";

    private final Game preset;
    private final Map<Part, String> typed;
    private final @Nullable NamedRules table;
    private final @Nullable Opponent own;
    private final boolean proved;
    private final boolean saved;
    private final Game game;

    private Setup(
            Game preset,
            Map<Part, String> typed,
            @Nullable NamedRules table,
            @Nullable Opponent own,
            boolean proved,
            boolean saved) {
        this.preset = preset;
        this.typed = typed;
        this.table = table;
        this.own = own;
        this.proved = proved;
        this.saved = saved;
        this.game = atLength(table == null ? preset : preset.withRules(table.rules()), typed.get(Part.LENGTH));
    }

    private static Game atLength(Game game, @Nullable String length) {
        try {
            return length == null ? game : game.withScoring(ScoringPolicy.parse(length));
        } catch (InvalidInputException stillBeingTyped) {
            return game;
        }
    }

    /**
     * Starts from a preset, saved and without proof.
     *
     * @param game what {@link Game#named} takes
     * @return a set-up with nothing typed
     * @throws InvalidInputException if there is no such game
     */
    public static Setup of(String game) {
        return new Setup(Game.named(game), Map.of(), null, null, false, true);
    }

    /**
     * Sets one part, without checking it.
     *
     * @param part which one
     * @param text what was typed
     * @return a set-up that differs only in that
     */
    public Setup with(Part part, String text) {
        Map<Part, String> changed = new EnumMap<>(Part.class);
        changed.putAll(typed);
        changed.put(requireNonNull(part, "part"), requireNonNull(text, "text"));
        return new Setup(preset, changed, table, part == Part.OPPONENT ? null : own, proved, saved);
    }

    /**
     * Sets a source of your own against the players, in place of {@link Part#OPPONENT}. It carries on from player to
     * player. Its matches are kept under the label, stay out of the hall of fame, and are not resumed from the ledger.
     *
     * @param label what to call it; set-ups are compared by this, and not by their sources
     * @param source the opponent
     * @return a set-up that differs only in that
     * @throws InvalidInputException if the label is blank, or unfit as a name
     */
    public Setup withOpponent(String label, ChoiceSource source) {
        Map<Part, String> others = new HashMap<>(typed);
        others.remove(Part.OPPONENT);
        return new Setup(preset, others, table, Opponent.own(label, source), proved, saved);
    }

    /**
     * Replaces the game's own table.
     *
     * @param table the table and its name
     * @return a set-up that differs only in that
     */
    public Setup withTable(NamedRules table) {
        return new Setup(preset, typed, requireNonNull(table, "table"), own, proved, saved);
    }

    /**
     * Says whether the computer seals each choice.
     *
     * @param proved true for a commitment before each round
     * @return a set-up that differs only in that
     */
    public Setup withProof(boolean proved) {
        return new Setup(preset, typed, table, own, proved, saved);
    }

    /**
     * Says whether anything is stored.
     *
     * @param saved false to leave no trace
     * @return a set-up that differs only in that
     */
    public Setup withSaving(boolean saved) {
        return new Setup(preset, typed, table, own, proved, saved);
    }

    /**
     * Returns one part.
     *
     * @param part which one
     * @return its text as it was typed; empty if it was left alone
     */
    public Optional<String> typed(Part part) {
        return Optional.ofNullable(typed.get(requireNonNull(part, "part")));
    }

    /** {@return the table that was asked for; empty for the game's own} */
    public Optional<NamedRules> table() {
        return Optional.ofNullable(table);
    }

    /** {@return whether the computer seals each choice, which by default it does not} */
    public boolean isProved() {
        return proved;
    }

    /** {@return whether anything is stored, which by default it is} */
    public boolean isSaved() {
        return saved;
    }

    /** {@return a sentence fit to show for each part that is wrong, in the order of the parts} */
    public Map<Part, String> problems() {
        Map<Part, String> problems = new EnumMap<>(Part.class);
        for (Map.Entry<Part, String> answer : typed.entrySet()) {
            try {
                check(answer.getKey(), answer.getValue());
            } catch (InvalidInputException refused) {
                problems.put(answer.getKey(), String.valueOf(refused.getMessage()));
            }
        }
        return Collections.unmodifiableMap(problems);
    }

    private void check(Part part, String text) {
        switch (part) {
            case NAME -> PlayerNames.check(text);
            case VERSUS -> checkDuel();
            case LENGTH -> ScoringPolicy.parse(text);
            // A script's shapes are looked up only when it meets the table.
            case OPPONENT -> Opponent.parse(text).source(game(), 0);
            case SEED -> preset.parseSeed(text);
        }
    }

    private void checkDuel() {
        if (!preset.id().equals("classic")) {
            throw new InvalidInputException("Two people play classic, not " + preset.id() + ".");
        }
        if (own != null || typed.containsKey(Part.OPPONENT) || typed.containsKey(Part.SEED) || proved) {
            throw new InvalidInputException(
                    "Two people play without the computer, so there is no opponent, seed or proof to choose.");
        }
        requireAnotherPerson(typed.getOrDefault(Part.NAME, ""));
    }

    /** Refuses a player who has the second person's name. */
    void requireAnotherPerson(String name) {
        if (isSecondPerson(name)) {
            throw new InvalidInputException("Two people need two names, and both are called " + Typed.trim(name) + ".");
        }
    }

    /**
     * Insists that nothing is wrong.
     *
     * @return this set-up
     * @throws InvalidInputException with the sentences of all its {@link #problems()}
     */
    public Setup checked() {
        Map<Part, String> problems = problems();
        if (!problems.isEmpty()) {
            throw new InvalidInputException(String.join(" ", problems.values()));
        }
        return this;
    }

    /** {@return the preset on the chosen table, at the chosen length; at its own while that is wrong} */
    public Game game() {
        return game;
    }

    /**
     * {@return the computer's strategy: the one that was typed or given, or the default}
     *
     * @throws InvalidInputException if there is no such opponent
     */
    public Opponent opponent() {
        String spec = typed.get(Part.OPPONENT);
        return own != null ? own : spec == null ? Opponent.builtIn().get(0) : Opponent.parse(spec);
    }

    /**
     * Says whether the game wants a seed that has not been given. A front end may ask for one; {@link Host} picks one.
     *
     * @return true for menu against {@code uniform}, without a seed
     * @throws InvalidInputException if there is no such opponent
     */
    public boolean asksForSeed() {
        return !typed.containsKey(Part.SEED) && opponent().asksForSeed(preset);
    }

    /**
     * {@return whether the computer is the rival, which learns from kept matches} A player should be told so.
     *
     * @throws InvalidInputException if there is no such opponent
     */
    public boolean remembersPlayers() {
        return opponent().kind() == Opponent.Kind.REMEMBERING;
    }

    /** {@return whether two people play each other, as they do if {@link Part#VERSUS} was given} */
    public boolean isDuel() {
        return typed.containsKey(Part.VERSUS);
    }

    /**
     * {@return the computer's name, or the second person's, who without one is {@code Player 2}}
     *
     * @throws InvalidInputException if the second person's name is unfit
     */
    public OpponentName opponentName() {
        return secondPerson().map(OtherSide::person).orElse(OpponentName.computer());
    }

    boolean isSecondPerson(String name) {
        return secondPerson().map(Names::key).equals(Optional.of(Names.key(name)));
    }

    /** Empty without a name. */
    String firstPerson() {
        return PlayerNames.check(typed.getOrDefault(Part.NAME, ""));
    }

    Optional<String> secondPerson() {
        return typed(Part.VERSUS).map(PlayerNames::check).map(name -> name.isEmpty() ? UNNAMED_SECOND : name);
    }

    NamedRules namedRules() {
        return table == null ? NamedRules.of(preset.id(), preset.rules()) : table;
    }

    /** Takes the seed as it is to be stored, which may have been picked; empty if there is none. */
    Terms terms(String seed) {
        String digest = StoredTables.digest(game.rules());
        String opponent = isDuel() ? "" : opponent().spec();
        return new Terms(
                preset.id(), namedRules().name(), digest, game.scoring().toString(), opponent, seed, proved);
    }

    /** A finished match of classic enters the hall of fame, against any opponent that everybody has. */
    boolean competesForFame() {
        return preset.id().equals("classic") && !isDuel() && own == null;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Setup setup
                && preset.equals(setup.preset)
                && typed.equals(setup.typed)
                && Objects.equals(table, setup.table)
                && Objects.equals(own, setup.own)
                && proved == setup.proved
                && saved == setup.saved;
    }

    @Override
    public int hashCode() {
        return Objects.hash(preset, typed, table, own, proved, saved);
    }

    /** Returns the parts, for messages. */
    @Override
    public String toString() {
        return preset.id() + " on " + namedRules() + " " + typed + (own == null ? "" : ", " + own)
                + (proved ? ", proved" : "") + (saved ? "" : ", unsaved");
    }
}
