package sps.options;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import sps.core.host.Setup;
import sps.core.records.NamedRules;

/** The options that hold for any match, against the computer or among people. */
public final class TermsOptions {
    @Option(
            names = "--until",
            paramLabel = "END",
            description = "When a match ends: points:N, wins:N, best-of:N, rounds:N or quit.")
    @Nullable
    String until;

    @Option(names = "--rules", paramLabel = "NAME|FILE", description = "Another rule table; 'sps rules' lists them.")
    @Nullable
    String rules;

    @Option(names = "--no-save", description = "Keeps nothing of this run: no match, and no score.")
    boolean noSave;

    /** Takes a game's name and what finds a table, and returns a set-up that has not been checked. */
    public Setup setup(String game, Function<String, NamedRules> tables) {
        Setup setup = Setup.of(game).withSaving(!noSave);
        setup = rules == null ? setup : setup.withTable(tables.apply(rules));
        return until == null ? setup : setup.with(Setup.Part.LENGTH, until);
    }
}
