package sps.swing.flow;

import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import sps.core.game.Contest;
import sps.core.game.Game;
import sps.core.game.Opponent;
import sps.core.play.ChoiceSource;
import sps.core.play.ScoringPolicy;
import sps.core.records.Category;
import sps.core.records.NamedRules;
import sps.core.rules.InvalidInputException;

/**
 * What the welcome form or the command line says, with its text as typed.
 *
 * @param table empty for the game's own rules
 * @param until empty for the game's own length
 */
public record Setup(
        String name,
        Game preset,
        Optional<String> until,
        String opponent,
        Optional<NamedRules> table,
        String seed,
        boolean prove,
        boolean save) {

    /** The parts that can be wrong, in the order of the form. */
    public enum Field {
        NAME,
        LENGTH,
        OPPONENT,
        SEED
    }

    /** Has the core try every field, and collects what it says of each. */
    public Map<Field, String> problems() {
        Map<Field, String> problems = new EnumMap<>(Field.class);
        for (Field field : Field.values()) {
            try {
                check(field);
            } catch (InvalidInputException refused) {
                problems.put(field, Wording.problem(refused));
            }
        }
        return problems;
    }

    private void check(Field field) {
        switch (field) {
            case NAME -> Contest.checkName(name);
            case LENGTH -> game();
            case OPPONENT -> Opponent.parse(opponent).source(onTable(), 0);
            case SEED -> typedSeed();
        }
    }

    /** The preset on the chosen table, which no typing can spoil. */
    private Game onTable() {
        return table.map(named -> preset.withRules(named.rules())).orElse(preset);
    }

    /** Returns the game. */
    public Game game() {
        return until.map(ScoringPolicy::parse).map(onTable()::withScoring).orElse(onTable());
    }

    /** The game as far as it can be told, while the length is still being typed. */
    public Game preview() {
        return problems().containsKey(Field.LENGTH) ? onTable() : game();
    }

    /** The seed that was typed, or a fresh one where the game wants a seed and none was. */
    public OptionalLong pickSeed() {
        boolean wanted = seed.isBlank() && Opponent.parse(opponent).asksForSeed(preset);
        return wanted ? OptionalLong.of(preset.freshSeed()) : typedSeed();
    }

    private OptionalLong typedSeed() {
        return seed.isBlank() ? OptionalLong.empty() : OptionalLong.of(preset.parseSeed(seed));
    }

    Category category() {
        NamedRules rules = table.orElseGet(() -> NamedRules.of(preset.id(), preset.rules()));
        return Category.of(rules, game().scoring(), Opponent.parse(opponent), !seed.isBlank());
    }

    ChoiceSource source(OptionalLong picked) {
        Opponent parsed = Opponent.parse(opponent);
        return picked.isPresent() ? parsed.source(game(), picked.getAsLong()) : parsed.source(game());
    }
}
