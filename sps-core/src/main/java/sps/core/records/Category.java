package sps.core.records;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import sps.core.game.Opponent;
import sps.core.internal.ControlCharacters;
import sps.core.play.ScoringPolicy;
import sps.core.records.disk.StoredTables;

/** The conditions of a stored game. Only games of one category are ranked together. Immutable, equal by value. */
public final class Category {

    private final String rulesName;
    private final String rulesDigest;
    private final String scoring;
    private final String opponent;
    private final boolean seeded;

    Category(String rulesName, String rulesDigest, String scoring, String opponent, boolean seeded) {
        this.rulesName = ControlCharacters.mask(rulesName);
        this.rulesDigest = ControlCharacters.mask(rulesDigest);
        this.scoring = ControlCharacters.mask(scoring);
        this.opponent = ControlCharacters.mask(opponent);
        this.seeded = seeded;
    }

    /**
     * Describes how a game is played.
     *
     * @param rules the table and its name
     * @param scoring the policy, which is stored as its {@code toString()}, or as its class if it has none of its own
     * @param opponent the opponent
     * @param seeded whether the player gave a seed, and so could have known the opponent's shapes
     * @return the category
     */
    public static Category of(NamedRules rules, ScoringPolicy scoring, Opponent opponent, boolean seeded) {
        String digest = StoredTables.digest(rules.rules());
        return new Category(rules.name(), digest, steadyName(scoring), opponent.spec(), seeded);
    }

    static Category stored(List<String> column) {
        return new Category(
                column.get(0),
                column.get(1),
                column.get(2),
                column.get(3),
                column.get(4).equals("seeded"));
    }

    /** The text that {@link Object} gives differs from run to run, so its class stands in. */
    private static String steadyName(ScoringPolicy scoring) {
        String type = scoring.getClass().getName();
        return scoring.toString().equals(type + "@" + Integer.toHexString(scoring.hashCode()))
                ? type
                : scoring.toString();
    }

    /**
     * Returns what the table was called.
     *
     * @return {@code classic}, a built-in table's name, or a file's
     */
    public String rulesName() {
        return rulesName;
    }

    /**
     * Tells apart tables that share a name.
     *
     * @return the first 16 hex digits of the SHA-256 of the table's text
     */
    public String rulesDigest() {
        return rulesDigest;
    }

    /**
     * Returns the scoring.
     *
     * @return text such as {@code points:10}
     */
    public String scoring() {
        return scoring;
    }

    /**
     * Returns the opponent.
     *
     * @return its spec, such as {@code uniform}
     */
    public String opponent() {
        return opponent;
    }

    /**
     * Says whether the player gave a seed.
     *
     * @return true if they did
     */
    public boolean isSeeded() {
        return seeded;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Category category
                && rulesName.equals(category.rulesName)
                && rulesDigest.equals(category.rulesDigest)
                && scoring.equals(category.scoring)
                && opponent.equals(category.opponent)
                && seeded == category.seeded;
    }

    @Override
    public int hashCode() {
        return Objects.hash(rulesName, rulesDigest, scoring, opponent, seeded);
    }

    /** Returns the parts, for messages. */
    @Override
    public String toString() {
        return rulesName + " (" + rulesDigest + "), " + scoring + ", " + opponent + (seeded ? ", seeded" : "");
    }
}
