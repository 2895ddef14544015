package sps.core.game;

import static java.util.Objects.requireNonNull;

import java.math.BigInteger;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import sps.core.internal.Padding;
import sps.core.play.ChoiceSource;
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

    /** {@return the preset {@code classic}: Scissors (X), Paper (P) and Stone (S), first to 10 points} */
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
     * {@return the preset {@code quick}: Rock, Paper and Scissors on the {@code standard} table, until the player
     * quits}
     */
    public static Game quick() {
        Rules rules = Rules.named("standard");
        return new Game("quick", rules, ScoringPolicy.winsUntilQuit(), rules.shapes());
    }

    /**
     * {@return the preset {@code menu}, as a C program plays: shapes numbered Paper, Rock, Scissors, and 32-bit seeds}
     */
    public static Game menu() {
        Rules rules = Rules.builder()
                .rule("Paper", "covers", "Rock")
                .rule("Rock", "breaks", "Scissors")
                .rule("Scissors", "cut", "Paper")
                .build();
        List<Shape> choices = List.of(rules.shape("Rock"), rules.shape("Paper"), rules.shape("Scissors"));
        return new Game("menu", rules, ScoringPolicy.winsUntilQuit(), choices);
    }

    /** {@return the presets: classic, quick and menu} Later releases may add more. */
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

    /** {@return the name of the preset that this game is, or varies: {@code classic}, {@code quick} or {@code menu}} */
    public String id() {
        return id;
    }

    /** {@return the table of who beats whom} */
    public Rules rules() {
        return rules;
    }

    /** {@return the policy for what rounds are worth, and when a match ends} */
    public ScoringPolicy scoring() {
        return scoring;
    }

    /** {@return every shape of the table, in the order to offer them to players} */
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
        String digits = Padding.trim(text);
        BigInteger lowest = BigInteger.TWO.pow(seedBits() - 1).negate();
        BigInteger highest = BigInteger.TWO.pow(seedBits()).subtract(BigInteger.ONE);
        try {
            BigInteger seed = new BigInteger(digits);
            if (seed.compareTo(lowest) >= 0 && seed.compareTo(highest) <= 0) {
                return seed.longValue();
            }
        } catch (NumberFormatException notWhole) {
            // It is refused in the same words as a number that is out of range.
        }
        throw new InvalidInputException(
                "A seed is a whole number from " + lowest + " to " + highest + ", and '" + digits + "' is not.");
    }

    /**
     * {@return a seed that nobody can predict, whose decimal form {@link #parseSeed} accepts} Show it to a player who
     * may want the same match again.
     */
    public long freshSeed() {
        // One bit short, so that the seed shown to a player has no minus sign.
        return ChoiceSource.freshSeed() >>> (Long.SIZE - seedBits() + 1);
    }

    private int seedBits() {
        return usesGlibc() ? Integer.SIZE : Long.SIZE;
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

    /** Says whether glibc's generator, which takes shorter seeds than SplitMix64, is behind a seeded uniform opponent. */
    boolean usesGlibc() {
        return id.equals("menu");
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
