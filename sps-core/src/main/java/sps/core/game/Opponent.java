package sps.core.game;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import sps.core.bots.Bots;
import sps.core.bots.simple.Draws;
import sps.core.bots.simple.Mix;
import sps.core.bots.simple.Sparring;
import sps.core.internal.ControlCharacters;
import sps.core.internal.OpponentTitles;
import sps.core.internal.Padding;
import sps.core.play.ChoiceSource;
import sps.core.rules.InvalidInputException;
import sps.core.rules.Rules;
import sps.core.rules.Shape;

/**
 * An opponent as a person names it, from which any number of sources can be made.
 *
 * <pre>{@code
 * ChoiceSource source = Opponent.parse("script:rock,paper").source(Game.classic());
 * }</pre>
 *
 * <p>Immutable, and equal when the specs are.
 */
public final class Opponent {
    private static final String SCRIPT = "script:";
    private static final String MIX = "mix:";
    private static final Opponent UNIFORM = new Opponent(
            "uniform", "Plays at random.", (game, seed) -> game.seeds().source(seed));
    private static final List<Opponent> BUILT_IN = List.of(
            UNIFORM,
            new Opponent(
                    "equilibrium",
                    "Plays the best mix, which no plan can beat.",
                    (game, seed) -> drawing(game.rules().bestMix(), seed)),
            new Opponent("copycat", "Plays your last shape.", (game, seed) -> Sparring.copycat(seed)),
            new Opponent("beat-last", "Plays what beats your last shape.", (game, seed) -> Sparring.beatLast(seed)),
            new Opponent(
                    "win-stay",
                    "Keeps a shape that has just won, and otherwise changes.",
                    (game, seed) -> Sparring.winStay(seed)),
            new Opponent("frequency", "Plays against your commonest shape.", (game, seed) -> Bots.frequency(seed)),
            new Opponent("markov", "Expects what followed the same rounds before.", (game, seed) -> Bots.markov(seed)),
            new Opponent(
                    "champion",
                    "Learns your habits as you play, but forgets them after each match.",
                    (game, seed) -> Bots.champion(seed)),
            new Opponent(
                    "rival",
                    "The strongest: it remembers you from match to match.",
                    (game, seed) -> Bots.rival(seed, List.of(), List.of())));

    private final String spec;
    private final String description;
    private final BiFunction<Game, Long, ChoiceSource> sourceForSeed;

    private Opponent(String spec, String description, BiFunction<Game, Long, ChoiceSource> sourceForSeed) {
        this.spec = spec;
        this.description = description;
        this.sourceForSeed = sourceForSeed;
    }

    /**
     * Reads a spec.
     *
     * @param spec the name of a {@linkplain #builtIn() built-in opponent} or what the window calls it, a script such as
     *     {@code script:rock,paper}, or a mix such as {@code mix:rock=2,paper=1}; in any case, and with shapes in whole
     *     words
     * @return the opponent; the shapes of a script or a mix are looked up when it meets a game
     * @throws InvalidInputException for anything else
     */
    public static Opponent parse(String spec) {
        String text = Padding.trim(spec);
        if (startsWith(text, SCRIPT)) {
            return script(text.substring(SCRIPT.length()));
        }
        if (startsWith(text, MIX)) {
            return mix(new Weights(text.substring(MIX.length())));
        }
        if (startsWith(text, "exec:")) {
            throw new InvalidInputException("An exec: opponent plays only in tournaments.");
        }
        if (startsWith(text, "java:")) {
            throw new InvalidInputException("A java: opponent plays only in tournaments.");
        }
        List<String> known = new ArrayList<>();
        for (Opponent opponent : BUILT_IN) {
            if (OpponentTitles.names(text, opponent.spec)) {
                return opponent;
            }
            known.add(opponent.spec);
        }
        known.add(SCRIPT + "SHAPES");
        known.add(MIX + "WEIGHTS");
        throw InvalidInputException.unknown("opponent", text, known);
    }

    private static boolean startsWith(String text, String prefix) {
        return text.regionMatches(true, 0, prefix, 0, prefix.length());
    }

    private static Opponent script(String list) {
        List<String> words = new ArrayList<>();
        for (String item : list.split(",", -1)) {
            String word = Padding.trim(item);
            if (word.isEmpty() || ControlCharacters.occurIn(word)) {
                throw new InvalidInputException("'" + SCRIPT + list
                        + "' needs the name of a shape before and after each comma, as in script:rock,paper.");
            }
            words.add(word);
        }
        return new Opponent(
                SCRIPT + String.join(",", words).toLowerCase(Locale.ROOT),
                "Plays a fixed list of shapes, round and round.",
                (game, seed) -> ChoiceSource.scripted(words.stream()
                        .map(word -> wholeWord(game.rules(), word))
                        .toList()));
    }

    private static Opponent mix(Weights weights) {
        return new Opponent(
                MIX + weights.toString().toLowerCase(Locale.ROOT),
                "Plays at random, by the weights given.",
                (game, seed) -> drawing(weights.byShape(word -> wholeWord(game.rules(), word)), seed));
    }

    private static ChoiceSource drawing(Map<Shape, Double> weights, long seed) {
        Mix mix = new Mix(weights, new Draws(seed));
        return past -> mix.draw();
    }

    /** Keys are refused because S is Stone in one game and Scissors in the others. */
    private static Shape wholeWord(Rules rules, String word) {
        Shape shape = rules.shape(word);
        if (word.codePointCount(0, word.length()) == 1 && !word.equalsIgnoreCase(shape.name())) {
            throw new InvalidInputException(
                    "A script or a mix takes whole words, not keys: write " + shape.id() + " for '" + word + "'.");
        }
        return shape;
    }

    /**
     * Lists the opponents that need only a name.
     *
     * @return an unmodifiable list, with the default first
     */
    public static List<Opponent> builtIn() {
        return BUILT_IN;
    }

    /**
     * Returns the text that names this opponent.
     *
     * @return a spec in lower case, which {@link #parse} accepts
     */
    public String spec() {
        return spec;
    }

    /**
     * Tells a player how this opponent plays.
     *
     * @return one short English sentence
     */
    public String description() {
        return description;
    }

    /**
     * Says whether a game against this opponent begins by asking for a seed, when none has been given.
     *
     * @param game the game to be played
     * @return true for {@code uniform} in menu, whose player may leave the answer to {@link Game#freshSeed()}
     */
    public boolean asksForSeed(Game game) {
        return game.seeds() == Seeds.GLIBC && equals(UNIFORM);
    }

    /**
     * Makes a source whose random choices nobody can predict.
     *
     * @param game the game to be played
     * @return a new source
     * @throws InvalidInputException if a script or a mix names a shape that the game lacks
     */
    public ChoiceSource source(Game game) {
        requireNonNull(game, "game");
        return equals(UNIFORM) ? ChoiceSource.uniform() : source(game, ChoiceSource.freshSeed());
    }

    /**
     * Makes a repeatable source. {@code uniform} becomes {@link ChoiceSource#glibcRand} in menu, and
     * {@link ChoiceSource#seeded} otherwise.
     *
     * @param game the game to be played
     * @param seed a seed, as from {@link Game#parseSeed}
     * @return a new source
     * @throws InvalidInputException if a script or a mix names a shape that the game lacks, or glibc cannot take the seed
     */
    public ChoiceSource source(Game game, long seed) {
        return sourceForSeed.apply(requireNonNull(game, "game"), seed);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Opponent opponent && spec.equals(opponent.spec);
    }

    @Override
    public int hashCode() {
        return spec.hashCode();
    }

    /** Returns the spec. */
    @Override
    public String toString() {
        return spec;
    }
}
