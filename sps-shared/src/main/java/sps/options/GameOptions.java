package sps.options;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import sps.core.host.Setup;
import sps.core.records.NamedRules;

/** The options that say what is played. They stay text until the core has read them. */
public final class GameOptions {
    @Option(names = "--game", paramLabel = "GAME", description = "classic (the default), quick or menu.")
    String game = "classic";

    @Mixin
    TermsOptions terms = new TermsOptions();

    @Option(
            names = "--opponent",
            paramLabel = "SPEC",
            description = "Whom you play; 'sps opponents' lists them. The default is uniform.")
    @Nullable
    String opponent;

    @Option(names = "--seed", paramLabel = "N", description = "Makes the computer's choices repeatable.")
    @Nullable
    String seed;

    @Option(names = "--name", paramLabel = "NAME", description = "The first player's name.")
    @Nullable
    String name;

    @Option(
            names = "--versus",
            paramLabel = "NAME",
            description = "A second person, who plays classic in place of the computer.")
    @Nullable
    String versus;

    @Option(names = "--prove", description = "Seals each of the computer's choices before you make yours.")
    boolean prove;

    /** Takes what finds a table, and returns what was asked for, which has not been checked. */
    public Setup setup(Function<String, NamedRules> tables) {
        Setup setup = terms.setup(game, tables).withProof(prove);
        setup = with(setup, Setup.Part.NAME, name);
        setup = with(setup, Setup.Part.VERSUS, versus);
        setup = with(setup, Setup.Part.OPPONENT, opponent);
        return with(setup, Setup.Part.SEED, seed);
    }

    private static Setup with(Setup setup, Setup.Part part, @Nullable String typed) {
        return typed == null ? setup : setup.with(part, typed);
    }
}
