package sps.core.host;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import sps.core.bots.Bots;
import sps.core.bots.rival.Memory;
import sps.core.internal.Names;
import sps.core.play.ChoiceSource;
import sps.core.play.Transcript;
import sps.core.records.disk.StoredTables;
import sps.core.records.facts.MatchSummary;
import sps.core.records.facts.Person;
import sps.core.records.ledger.OpenLedger;
import sps.core.rules.Rules;
import sps.core.rules.alike.Translation;

/** Gathers what the rival knows when one person sits down: the latest of their matches, and of everybody else's. */
final class RivalsPast {
    private final String person;
    private final Rules rules;

    /** The person's matches, and the others', each with the latest first. */
    private final List<Transcript> theirs = new ArrayList<>();

    private final List<Transcript> others = new ArrayList<>();

    private boolean metBefore;

    RivalsPast(String name, Rules rules) {
        this.person = Names.key(name);
        this.rules = rules;
    }

    /** Takes a match that is later than any that follow. */
    void add(String name, Transcript played) {
        if (isLike(played.rules())) {
            (isThePerson(name) ? theirs : others).add(played);
        }
    }

    /** Makes the rival, once. */
    ChoiceSource rival(long seed) {
        Collections.reverse(theirs);
        Collections.reverse(others);
        return Bots.rival(seed, theirs, others);
    }

    /** Says whether the ledger has a match of the person's against the rival. */
    boolean metBefore() {
        return metBefore;
    }

    /** Adds the matches that were kept before one was begun. */
    RivalsPast addFrom(OpenLedger ledger, StoredTables tables, Seating current) throws IOException {
        List<MatchSummary> all = ledger.whole().matches().asOf(current.begun(), any -> true);
        Map<String, Optional<Rules>> likeTables = new HashMap<>();
        Map<Person, List<Transcript>> lists = new HashMap<>();
        Collections.reverse(all);
        for (MatchSummary match : all) {
            for (Person side : match.sides()) {
                List<Transcript> list =
                        lists.computeIfAbsent(side, first -> isThePerson(side.name()) ? theirs : others);
                metBefore |= match.terms().opponent().equals("rival") && isThePerson(side.name());
                Optional<Rules> table = list.size() >= Memory.MATCHES || match.id() == current.id()
                        ? Optional.empty()
                        : likeTables.computeIfAbsent(
                                match.terms().digest(),
                                digest -> tables.find(digest).filter(this::isLike));
                if (table.isPresent()) {
                    ledger.lineOf(match)
                            .ifPresent(line ->
                                    list.add(line.opening(table.get(), Memory.OPENING, !side.equals(match.first()))));
                }
            }
        }
        return this;
    }

    private boolean isThePerson(String name) {
        return Names.key(name).equals(person);
    }

    private boolean isLike(Rules table) {
        return Translation.between(table, rules).isPresent();
    }
}
