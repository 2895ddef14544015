package sps.cli.play;

import java.util.Optional;
import java.util.OptionalLong;
import sps.core.game.Contest;
import sps.core.game.Game;
import sps.core.game.Opponent;
import sps.core.records.Category;
import sps.core.records.NamedRules;

/** What the command line asked to play, checked. */
record Setup(
        Game game,
        NamedRules table,
        Opponent opponent,
        OptionalLong seed,
        Optional<String> firstName,
        boolean prove,
        boolean save) {

    Contest contest() {
        return seed.isPresent() ? contest(seed.getAsLong()) : Contest.of(game, opponent.source(game));
    }

    Contest contest(long chosenSeed) {
        return Contest.of(game, opponent.source(game, chosenSeed));
    }

    Category category() {
        return Category.of(table, game.scoring(), opponent, seed.isPresent());
    }
}
