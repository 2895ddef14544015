package sps.swing.welcome;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import sps.core.game.Game;
import sps.core.host.Setup;
import sps.core.host.Setup.Part;
import sps.core.host.Typed;
import sps.core.records.NamedRules;
import sps.swing.flow.Wording;
import sps.wording.RuleWording;

/**
 * The answers that are folded away under more options. Text is as it was typed, and empty where nothing was.
 */
record Terms(String game, String length, Optional<NamedRules> table, String seed, boolean proved, boolean saved) {
    static Terms of(Setup setup) {
        String length =
                setup.typed(Part.LENGTH).isPresent() ? setup.game().scoring().toString() : "";
        String seed = setup.typed(Part.SEED).orElse("");
        return new Terms(setup.game().id(), length, setup.table(), seed, setup.isProved(), setup.isSaved());
    }

    Setup against(String opponent) {
        Setup setup = common(game).with(Part.OPPONENT, opponent).withProof(proved);
        return Typed.trim(seed).isEmpty() ? setup : setup.with(Part.SEED, seed);
    }

    /** Between two people, for whom only the length, the table and the keeping count. */
    Setup versus(String name) {
        return common(Game.classic().id()).with(Part.VERSUS, name);
    }

    private Setup common(String preset) {
        Setup setup = Setup.of(preset).withSaving(saved);
        setup = length.isEmpty() ? setup : setup.with(Part.LENGTH, length);
        return table.map(setup::withTable).orElse(setup);
    }

    /** Lists what the instructions do not show, so that nothing is in force unseen while the options are folded. */
    static String unusualIn(Setup setup) {
        List<String> unusual = new ArrayList<>();
        if (!setup.game().id().equals(Game.classic().id())) {
            unusual.add(setup.game().id() + " game");
        }
        setup.table().ifPresent(table -> unusual.add("rules: " + RuleWording.title(table)));
        setup.typed(Part.SEED).ifPresent(typed -> unusual.add("seed " + typed));
        if (setup.isProved()) {
            unusual.add("sealed choices");
        }
        if (!setup.isSaved()) {
            unusual.add("nothing is kept");
        }
        return Wording.capital(String.join(" · ", unusual));
    }
}
