package sps.core.game;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;
import sps.core.bots.Bots;
import sps.core.bots.simple.Draws;
import sps.core.bots.simple.Mix;
import sps.core.bots.simple.Sparring;
import sps.core.internal.ControlCharacters;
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
    /** How an opponent comes by its choices, which decides what a player may be told about it. */
    public enum Kind {
        /** Its next shape is a matter of luck, or of a rule that a player is left to find. */
        PLAIN,
        /** It plays a list, which its spec gives away. */
        SCRIPTED,
        /** It learns from the match in hand, and from no other. */
        LEARNING,
        /** It also learns from a player's earlier matches. */
        REMEMBERING,
        /** It is a source of your own, about which nothing is known. */
        OWN
    }

    private static final String SCRIPT = "script:";
    private static final String MIX = "mix:";
    private static final String OWN = "own:";

    /** The built-in opponents whose name for a player is not their spec. */
    private static final Map<String, String> TITLES =
            Map.of("uniform", "Random", "equilibrium", "Best mix", "frequency", "Counter", "markov", "Pattern spotter");

    private static final Opponent UNIFORM = new Opponent("uniform", Kind.PLAIN, "Plays at random.", Opponent::uniform);
    private static final List<Opponent> BUILT_IN = List.of(
            UNIFORM,
            new Opponent(
                    "equilibrium",
                    Kind.PLAIN,
                    "Plays the best mix, which no plan can beat.",
                    (game, seed) -> drawing(game.rules(), game.rules().bestMix(), seed)),
            plain("copycat", "Plays your last shape.", Sparring::copycat),
            plain("beat-last", "Plays what beats your last shape.", Sparring::beatLast),
            plain("win-stay", "Keeps a shape that has just won, and otherwise changes.", Sparring::winStay),
            learning("frequency", "Plays against your commonest shape.", Bots::frequency),
            learning("markov", "Expects what followed the same rounds before.", Bots::markov),
            learning("champion", "Learns your habits as you play, but forgets them after each match.", Bots::champion),
            new Opponent(
                    "rival",
                    Kind.REMEMBERING,
                    "The strongest: it remembers you from match to match.",
                    (game, seed) -> Bots.rival(seed, List.of(), List.of())));

    private final String spec;
    private final Kind kind;
    private final String description;
    private final BiFunction<Game, Long, ChoiceSource> sourceForSeed;

    private Opponent(String spec, Kind kind, String description, BiFunction<Game, Long, ChoiceSource> sourceForSeed) {
        this.spec = spec;
        this.kind = kind;
        this.description = description;
        this.sourceForSeed = sourceForSeed;
    }

    private static Opponent plain(String spec, String description, LongFunction<ChoiceSource> bot) {
        return new Opponent(spec, Kind.PLAIN, description, (game, seed) -> bot.apply(seed));
    }

    private static Opponent learning(String spec, String description, LongFunction<ChoiceSource> bot) {
        return new Opponent(spec, Kind.LEARNING, description, (game, seed) -> bot.apply(seed));
    }

    /**
     * Makes an opponent of a source of your own. Its spec is {@code own:} and the label, which {@link #parse} refuses.
     *
     * @param label what to call it, under the rules for a player's name
     * @param source what every call of {@link #source} gives, whatever the seed
     * @return the opponent
     * @throws InvalidInputException if the label is blank or unfit
     */
    public static Opponent own(String label, ChoiceSource source) {
        requireNonNull(source, "source");
        String checked = PlayerNames.check(label);
        if (checked.isEmpty()) {
            throw new InvalidInputException("A label cannot be blank.");
        }
        return new Opponent(OWN + checked, Kind.OWN, "Plays as its author wrote it.", (game, seed) -> source);
    }

    /**
     * {@return whether a spec, such as one that was stored, is that of an {@linkplain #own own} source}
     *
     * @param spec any text
     */
    public static boolean isOwn(String spec) {
        return spec.startsWith(OWN);
    }

    /**
     * {@return what a player calls the opponent of a spec, such as {@code Random} or a label; otherwise the spec itself}
     *
     * @param spec also one that was stored, and that this release cannot play
     */
    public static String titleOf(String spec) {
        return isOwn(spec) ? spec.substring(OWN.length()) : TITLES.getOrDefault(spec, spec);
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
        if (namesAProgram(text)) {
            throw new InvalidInputException(
                    "A java: or exec: bot plays only in the terminal, against you or in a tournament.");
        }
        List<String> known = new ArrayList<>();
        for (Opponent opponent : BUILT_IN) {
            if (text.equalsIgnoreCase(opponent.spec) || text.replace('-', ' ').equalsIgnoreCase(opponent.title())) {
                return opponent;
            }
            known.add(opponent.spec);
        }
        known.add(SCRIPT + "SHAPES");
        known.add(MIX + "WEIGHTS");
        throw InvalidInputException.unknown("opponent", text, known);
    }

    /**
     * {@return whether a spec is {@code java:} or {@code exec:}, with or without a label} The engine runs no program: whoever
     * does can hand it over as an {@linkplain #own own} source.
     *
     * @param spec as it was typed
     */
    public static boolean namesAProgram(String spec) {
        int colon = spec.indexOf(':');
        String prefix = Padding.trim(spec.substring(spec.lastIndexOf('=', colon) + 1, colon + 1));
        return prefix.equalsIgnoreCase("java:") || prefix.equalsIgnoreCase("exec:");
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
                Kind.SCRIPTED,
                "Plays a fixed list of shapes, round and round.",
                (game, seed) -> ChoiceSource.scripted(words.stream()
                        .map(word -> wholeWord(game.rules(), word))
                        .toList()));
    }

    private static Opponent mix(Weights weights) {
        return new Opponent(
                MIX + weights.toString().toLowerCase(Locale.ROOT),
                Kind.PLAIN,
                "Plays at random, by the weights given.",
                (game, seed) -> drawing(game.rules(), weights.byShape(word -> wholeWord(game.rules(), word)), seed));
    }

    private static ChoiceSource uniform(Game game, long seed) {
        return game.usesGlibc()
                ? ChoiceSource.glibcRand((int) game.parseSeed(Long.toString(seed)))
                : ChoiceSource.seeded(seed);
    }

    private static ChoiceSource drawing(Rules rules, Map<Shape, Double> weights, long seed) {
        Mix mix = new Mix(rules, weights, new Draws(seed));
        return past -> rules.shapes().get(mix.getAsInt());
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

    /** {@return the opponents that need only a name, with the default first} */
    public static List<Opponent> builtIn() {
        return BUILT_IN;
    }

    /** {@return the text that names this opponent} But for an {@linkplain #own own} one, it is in lower case, and {@link #parse} accepts it. */
    public String spec() {
        return spec;
    }

    /** {@return what a player calls this opponent} A script's shapes and a mix's weights, which give its moves away, are left out. */
    public String title() {
        return titleOf(kind == Kind.OWN || spec.indexOf(':') < 0 ? spec : spec.substring(0, spec.indexOf(':')));
    }

    /** {@return how it comes by its choices} */
    public Kind kind() {
        return kind;
    }

    /** {@return one short English sentence that tells a player how this opponent plays} */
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
        return game.usesGlibc() && equals(UNIFORM);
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
