package sps.core.host;

import sps.core.host.Setup.Part;
import sps.core.records.NamedRules;
import sps.core.records.disk.KeptMatch;
import sps.core.records.disk.KeptMatch.Terms;
import sps.core.records.disk.StoredTables;
import sps.core.rules.Rules;

/** A set-up on its way into the journal, and out again. */
final class StoredSetup {
    private StoredSetup() {}

    static Terms terms(Setup setup) {
        return new Terms(
                setup.game().id(),
                setup.namedRules().name(),
                StoredTables.digest(setup.game().rules()),
                setup.game().scoring().toString(),
                setup.isDuel() ? "" : setup.opponent().spec(),
                setup.typed(Part.SEED).map(Typed::trim).orElse(""),
                setup.isProved());
    }

    /** Throws {@link sps.core.rules.InvalidInputException} if this release cannot play it. */
    static Setup read(KeptMatch match, Rules rules) {
        Terms terms = match.terms();
        Setup setup = Setup.of(terms.game()).with(Part.NAME, match.player()).withProof(terms.proved());
        NamedRules table = NamedRules.of(terms.tableName(), rules);
        setup = table.equals(setup.namedRules()) ? setup : setup.withTable(table);
        setup = terms.length().equals(setup.game().scoring().toString())
                ? setup
                : setup.with(Part.LENGTH, terms.length());
        setup = terms.seed().isEmpty() ? setup : setup.with(Part.SEED, terms.seed());
        return (match.isDuel() ? setup.with(Part.VERSUS, match.versus()) : setup.with(Part.OPPONENT, terms.opponent()))
                .checked();
    }
}
