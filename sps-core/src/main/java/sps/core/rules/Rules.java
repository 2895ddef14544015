package sps.core.rules;

import static java.util.Objects.requireNonNull;
import static sps.core.rules.InvalidInputException.unlessRefused;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import sps.core.internal.Spelling;
import sps.core.internal.Words;
import sps.core.rules.draft.Draft;
import sps.core.rules.draft.Lineup;
import sps.core.rules.draft.Refusal;
import sps.core.rules.draft.Sentence;
import sps.core.rules.prose.ProseReader;
import sps.core.rules.stored.TableText;

/**
 * A rule table: 3 to 101 shapes, and for each pair the winner and its verb, or a tie. Every shape loses to another.
 *
 * <pre>{@code
 * Rules rules = Rules.parse("Water douses Fire\nFire burns Grass\nGrass drinks Water");
 * rules.outcome(rules.shape("fire"), rules.shape("grass")); // WIN
 * }</pre>
 *
 * <p>Methods that take a shape throw {@link IllegalArgumentException} for one from another table. Tables are
 * immutable, safe to share between threads, and equal when their {@link #text()} is.
 */
public final class Rules {
    /** Room for the largest table's row of outcomes. A constant power of two makes finding one a shift. */
    private static final int ROW = 2 * Integer.highestOneBit(Draft.MOST_SHAPES);

    /** In characters. A smaller table is read too quickly to be worth remembering. */
    private static final int LARGE = 4096;

    /** Reading 101 shapes takes a tenth of a second, which a server would otherwise spend on every request. */
    private static volatile @Nullable Rules lastLarge;

    private final String text;
    private final List<Shape> shapes;
    private final Map<String, Integer> indexByWord;

    /** The verb for "a beats b" is at {@code [a][b]}, which is null where a does not. */
    private final @Nullable String[][] verbs;

    private final Outcome[] outcomes;
    private final List<List<Shape>> counters;

    /** Solved when first asked for. Threads that race get equal answers. */
    private volatile @Nullable Map<Shape, Double> bestMix;

    Rules(TableText table) {
        Draft draft = table.draft();
        Lineup lineup = table.lineup();
        // Interned, so that checking a shape from an equal table is one comparison of references.
        this.text = table.text().intern();
        List<Shape> listed = new ArrayList<>();
        for (String name : draft.names()) {
            int index = listed.size();
            listed.add(new Shape(this, text, index, lineup.id(index), name, lineup.key(index)));
        }
        this.shapes = List.copyOf(listed);
        this.indexByWord = lineup.indexByWord();
        this.verbs = new String[shapes.size()][shapes.size()];
        this.outcomes = new Outcome[shapes.size() * ROW];
        for (int own = 0; own < shapes.size(); own++) {
            for (int other = 0; other < shapes.size(); other++) {
                verbs[own][other] = draft.verb(own, other);
                Outcome unlessWon = draft.verb(other, own) == null ? Outcome.DRAW : Outcome.LOSS;
                outcomes[own * ROW + other] = verbs[own][other] == null ? unlessWon : Outcome.WIN;
            }
        }
        this.counters = shapes.stream()
                .map(shape -> shapes.stream()
                        .filter(other -> outcome(other, shape) == Outcome.WIN)
                        .toList())
                .toList();
    }

    /** {@return an empty builder, for a table in code} */
    public static Builder builder() {
        return new Builder();
    }

    /**
     * Returns a built-in table.
     *
     * @param name one of {@link #builtInNames()}, in any case
     * @return the table
     * @throws InvalidInputException if there is none of that name
     */
    public static Rules named(String name) {
        return BuiltInRules.named(name);
    }

    /**
     * {@return the built-in tables' names: {@code standard}, {@code lizard-spock}, {@code rps-7} and {@code well}}
     * Later releases may add more.
     */
    public static List<String> builtInNames() {
        return BuiltInRules.NAMES;
    }

    /**
     * Reads a programmer's own sentences, such as {@code Paper covers Rock}, which between them decide each pair. The
     * winner comes first, except before English phrases such as {@code loses to}, {@code is beaten by} and
     * {@code ties with}. Any other verb is taken for a win, unless the text has the line {@code order: loser first}; so
     * give other people's files to {@link #read} or {@link RuleFile}. A line such as
     * {@code shapes: Fire (F), Dry Grass (D)} fixes order and keys, and allows names of several words. A table's own
     * {@link #text()} is read in the same way by every release, whatever later ones make of its words.
     *
     * @param text the sentences, 1 MiB at most
     * @return the table
     * @throws InvalidInputException naming the line and the cause, or the undecided pairs
     */
    public static Rules parse(String text) {
        return new Rules(unlessRefused(() -> TableText.read(text)
                .orElseGet(() -> TableText.of(ProseReader.read(text, false).draft()))));
    }

    /**
     * Reads a table that was stored as its {@link #text()}. Unlike {@link #parse}, it guesses nothing.
     *
     * @param text any text
     * @return the table; empty if this is not a table's own text, give or take spaces and line endings
     */
    public static Optional<Rules> fromText(String text) {
        Rules known = lastLarge;
        if (known != null && known.text.equals(text)) {
            return Optional.of(known);
        }
        try {
            Optional<Rules> read = TableText.read(text).map(Rules::new);
            if (read.isPresent() && text.length() > LARGE) {
                lastLarge = read.get();
            }
            return read;
        } catch (Refusal notOurs) {
            return Optional.empty();
        }
    }

    /**
     * Reads a rule file in UTF-8, with or without a byte-order mark. Unlike {@link #parse}, it refuses a rule whose verb
     * is not known, unless the line {@code order: winner first} or {@code order: loser first} says which way it runs.
     * {@link RuleFile} lets a program ask instead, and {@link #fromText} reads a stored {@link #text()}.
     *
     * @param in the bytes; it is left open, and read no further than just past the limit of 1 MiB
     * @return the table
     * @throws IOException if reading fails
     * @throws InvalidInputException naming the line and the cause, the undecided pairs, or the words of a guess
     */
    public static Rules read(InputStream in) throws IOException {
        return RuleFile.read(in).settled();
    }

    /**
     * Writes this table as sentences, or in a stricter form if those would be read in another way.
     *
     * @return text from which {@link #parse} makes an equal table
     */
    public String text() {
        return text;
    }

    /** {@return the shapes, in the order of {@link Shape#index()}} */
    public List<Shape> shapes() {
        return shapes;
    }

    /**
     * Looks up what a player typed. Rock and Stone stand for each other in a table that has only one of them.
     * Emoji such as ✊, ✋ and ✌️, in any skin tone, stand for Rock, Paper, Scissors, Lizard and Spock, unless they are the
     * table's own names.
     *
     * @param text a key, name or id, in any case, with any space around it
     * @return the shape, or empty for anything else
     */
    public Optional<Shape> find(String text) {
        String word = Words.fold(text);
        Integer index = indexByWord.get(word);
        return index == null ? LooseMatch.find(word, shapes, indexByWord) : Optional.of(shapes.get(index));
    }

    /**
     * Guesses which shape a slip of the fingers was meant to be. Offer it to the player, and never play it unasked.
     *
     * @param text what was typed
     * @return the shape whose name is nearest, if one is near
     */
    public Optional<Shape> nearest(String text) {
        return Spelling.nearest(text, names()).flatMap(this::find);
    }

    /**
     * Looks up a shape that must exist.
     *
     * @param text anything that {@link #find} accepts
     * @return the shape
     * @throws InvalidInputException if there is no such shape
     */
    public Shape shape(String text) {
        return find(text).orElseThrow(() -> InvalidInputException.unknown("shape", text, names()));
    }

    /**
     * Decides a round.
     *
     * @param own the shape of the side whose result is wanted
     * @param other the shape it faces
     * @return how {@code own} fares; a draw against itself, and against a shape that it ties with
     */
    public Outcome outcome(Shape own, Shape other) {
        return outcomes[indexOf(own) * ROW + indexOf(other)];
    }

    /**
     * Says how one shape beats another.
     *
     * @param winner the shape that wins
     * @param loser the shape that it beats
     * @return the words between their names, in lower case, such as {@code "blunts"}
     * @throws IllegalArgumentException if {@code winner} does not beat {@code loser}
     */
    public String verb(Shape winner, Shape loser) {
        String verb = verbs[indexOf(winner)][indexOf(loser)];
        if (verb == null) {
            throw new IllegalArgumentException(winner + " does not beat " + loser);
        }
        return verb;
    }

    /**
     * Lists the shapes that beat one.
     *
     * @param shape the shape to beat
     * @return an unmodifiable list in the table's order, never empty
     */
    public List<Shape> counters(Shape shape) {
        return counters.get(indexOf(shape));
    }

    /** {@return whether every shape beats as many as it loses to, so that none is better than another} */
    public boolean isBalanced() {
        return IntStream.range(0, shapes.size())
                .allMatch(own -> IntStream.range(0, shapes.size())
                                .map(other -> payoff(own, other))
                                .sum()
                        == 0);
    }

    int payoff(int own, int other) {
        return outcomes[own * ROW + other].payoff();
    }

    /**
     * Solves the table: says how often to play each shape, at random, so that nobody can expect to win more rounds
     * than they lose. On a balanced table all shares are equal. Where ties leave several such mixes, this is a middle
     * one, so a share of 0 means that the shape is in none of them, and is never worth playing against good play.
     *
     * @return an unmodifiable map of every shape, in order, to its share; the shares add up to 1, and no shape gains
     *     more than 10<sup>-9</sup> a round against them
     */
    public Map<Shape, Double> bestMix() {
        Map<Shape, Double> mix = bestMix;
        if (mix == null) {
            mix = Equilibrium.of(this);
            bestMix = mix;
        }
        return mix;
    }

    private int indexOf(Shape shape) {
        if (!requireNonNull(shape, "shape").belongsTo(text)) {
            throw new IllegalArgumentException(shape + " belongs to another table than " + this);
        }
        return shape.index();
    }

    private List<String> names() {
        return shapes.stream().map(Shape::name).toList();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Rules rules && text.equals(rules.text);
    }

    @Override
    public int hashCode() {
        return text.hashCode();
    }

    /** Returns the first few shapes' names, for messages. */
    @Override
    public String toString() {
        return "Rules[" + Words.few(names()) + "]";
    }

    /**
     * Collects shapes and rules. Case makes no difference: names get a capital for each word, and verbs are put in
     * lower case. A call that throws changes nothing. For one thread at a time.
     */
    public static final class Builder {
        private final Draft draft = new Draft();

        private Builder() {}

        /**
         * Adds a shape, which gets a free key while there are any.
         *
         * @param name up to 40 characters; Q, G, H, Quit and Help are reserved
         * @return this builder
         * @throws InvalidInputException if the name is unfit or taken, or the table is full
         */
        public Builder shape(String name) {
            return after(() -> draft.declare(name, null));
        }

        /**
         * Adds a shape with the key of your choice.
         *
         * @param name up to 40 characters; Q, G, H, Quit and Help are reserved
         * @param key one letter or digit, other than Q, G and H
         * @return this builder
         * @throws InvalidInputException if the name or the key is unfit or taken, or the table is full
         */
        public Builder shape(String name, String key) {
            return after(() -> draft.declare(name, requireNonNull(key, "key")));
        }

        /**
         * Decides one pair. If no shape was added by {@link #shape(String)}, shapes are added as rules first mention
         * them. Repeating a rule is harmless.
         *
         * @param winner the name of the shape that wins
         * @param verb how it wins, in up to 80 characters; whatever it says, {@code winner} wins
         * @param loser the name of the shape that loses
         * @return this builder
         * @throws InvalidInputException if a shape is unknown, or the pair is already decided in another way
         */
        public Builder rule(String winner, String verb, String loser) {
            return after(() -> draft.add(Sentence.win(winner, verb, loser)));
        }

        /**
         * Lets two different shapes draw, as a table with an even number of shapes needs in order to be balanced.
         * Shapes are added as by {@link #rule}, and each must still lose to another.
         *
         * @param one the name of a shape
         * @param other the name of another shape
         * @return this builder
         * @throws InvalidInputException if a shape is unknown, both are the same, or one already beats the other
         */
        public Builder tie(String one, String other) {
            return after(() -> draft.add(Sentence.tie(one, other)));
        }

        private Builder after(Runnable step) {
            return unlessRefused(() -> {
                step.run();
                return this;
            });
        }

        /**
         * Checks the whole table and makes it. The builder can be used again.
         *
         * @return the table
         * @throws InvalidInputException if there are fewer than 3 shapes, a pair is undecided, or a shape is unbeatable
         */
        public Rules build() {
            return new Rules(unlessRefused(() -> TableText.of(draft)));
        }
    }
}
