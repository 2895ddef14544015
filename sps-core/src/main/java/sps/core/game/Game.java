package sps.core.game;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import sps.core.internal.Padding;
import sps.core.play.ScoringPolicy;
import sps.core.rules.InvalidInputException;
import sps.core.rules.Rules;
import sps.core.rules.Shape;

/**
 * Rules plus scoring: one of the three presets, or a variation on one.
 *
 * <pre>{@code
 * Game bestOfThree = Game.quick().withScoring(ScoringPolicy.firstToWins(2));
 * }</pre>
 *
 * <p>Immutable, and equal by value.
 */
public final class Game {
    private static final List<String> IDS = List.of("classic", "quick", "menu");

    private final String id;
    private final Rules rules;
    private final ScoringPolicy scoring;
    private final List<Shape> choices;

    private Game(String id, Rules rules, ScoringPolicy scoring, List<Shape> choices) {
        this.id = id;
        this.rules = rules;
        this.scoring = scoring;
        this.choices = choices;
    }

    /**
     * Returns the game of Scissors (X), Paper (P) and Stone (S), first to 10 points.
     *
     * @return the preset {@code classic}
     */
    public static Game classic() {
        Rules rules = Rules.builder()
                .shape("Scissors", "X")
                .shape("Paper", "P")
                .shape("Stone", "S")
                .rule("Scissors", "cut", "Paper")
                .rule("Paper", "wraps", "Stone")
                .rule("Stone", "blunts", "Scissors")
                .build();
        return new Game("classic", rules, ScoringPolicy.firstToPoints(10), rules.shapes());
    }

    /**
     * Returns the game of Rock, Paper and Scissors on the {@code standard} table, until the player quits.
     *
     * @return the preset {@code quick}
     */
    public static Game quick() {
        Rules rules = Rules.named("standard");
        return new Game("quick", rules, ScoringPolicy.winsUntilQuit(), rules.shapes());
    }

    /**
     * Returns the game that a C program would play: shapes numbered Paper, Rock, Scissors, and 32-bit seeds.
     *
     * @return the preset {@code menu}
     */
    public static Game menu() {
        Rules rules = Rules.builder()
                .shape("Paper")
                .shape("Rock")
                .shape("Scissors")
                .rule("Scissors", "cut", "Paper")
                .rule("Paper", "covers", "Rock")
                .rule("Rock", "breaks", "Scissors")
                .build();
        List<Shape> choices = List.of(rules.shape("Rock"), rules.shape("Paper"), rules.shape("Scissors"));
        return new Game("menu", rules, ScoringPolicy.winsUntilQuit(), choices);
    }

    /**
     * Lists the presets.
     *
     * @return classic, quick and menu; later releases may add more
     */
    public static List<Game> all() {
        return IDS.stream().map(Game::named).toList();
    }

    /**
     * Returns the preset that a person asked for.
     *
     * @param id {@code classic}, {@code quick} or {@code menu}, in any case
     * @return the preset
     * @throws InvalidInputException if there is none of that name
     */
    public static Game named(String id) {
        return switch (Padding.trim(id).toLowerCase(Locale.ROOT)) {
            case "classic" -> classic();
            case "quick" -> quick();
            case "menu" -> menu();
            default -> throw InvalidInputException.unknown("game", id, IDS);
        };
    }

    /**
     * Returns the name of the preset that this game is, or varies.
     *
     * @return {@code classic}, {@code quick} or {@code menu}
     */
    public String id() {
        return id;
    }

    /**
     * Returns who beats whom.
     *
     * @return the rule table
     */
    public Rules rules() {
        return rules;
    }

    /**
     * Returns what rounds are worth, and when a match ends.
     *
     * @return the scoring policy
     */
    public ScoringPolicy scoring() {
        return scoring;
    }

    /**
     * Lists the shapes in the order to offer them to players.
     *
     * @return every shape of the table, in an unmodifiable list
     */
    public List<Shape> choices() {
        return choices;
    }

    /**
     * Reads a seed as a person types it.
     *
     * @param text a whole number, signed or unsigned: of 32 bits for menu, and 64 otherwise
     * @return the seed, for {@link Opponent#source(Game, long)}
     * @throws InvalidInputException giving the range, for anything else
     */
    public long parseSeed(String text) {
        return seeds().parse(text);
    }

    /**
     * Picks a seed that nobody can predict, to show to a player who may want the same match again.
     *
     * @return a seed whose decimal form {@link #parseSeed} accepts
     */
    public long freshSeed() {
        return seeds().fresh();
    }

    /**
     * Returns this game on another table.
     *
     * @param rules the table
     * @return a game that offers that table's shapes in their own order
     */
    public Game withRules(Rules rules) {
        return rules.equals(this.rules) ? this : new Game(id, rules, scoring, rules.shapes());
    }

    /**
     * Returns this game with other scoring.
     *
     * @param scoring the policy
     * @return a game that differs only in that
     */
    public Game withScoring(ScoringPolicy scoring) {
        return new Game(id, rules, requireNonNull(scoring, "scoring"), choices);
    }

    Seeds seeds() {
        return id.equals("menu") ? Seeds.GLIBC : Seeds.SPLIT_MIX;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Game game
                && id.equals(game.id)
                && scoring.equals(game.scoring)
                && choices.equals(game.choices);
    }

    @Override
    public int hashCode() {
        return Objects.hash(id, scoring, choices);
    }

    /** Returns the id, the table and the scoring, for messages. */
    @Override
    public String toString() {
        return id + " on " + rules + ", " + scoring;
    }
}
