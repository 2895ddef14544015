package sps.core.host;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import sps.core.bots.rival.Memory;
import sps.core.game.PlayerNames;
import sps.core.play.Transcript;
import sps.core.records.disk.StoredTables;
import sps.core.records.facts.KeptMatch;
import sps.core.records.facts.MatchSummary;
import sps.core.records.facts.Person;
import sps.core.records.ledger.OpenLedger;
import sps.core.rules.Rules;
import sps.core.rules.alike.Translation;

/** What the rival knows when one person sits down: the latest of their matches, and of everybody else's. */
final class RivalsPast {
    private final String person;
    private final Rules rules;

    /** The person's matches, and the others', each with the oldest first. */
    final List<Transcript> theirs = new ArrayList<>();

    final List<Transcript> others = new ArrayList<>();

    /** Whether the ledger has a match of the person's against the rival. */
    boolean metBefore;

    /** Gathers the past from when the match was begun, so that the rival of a resumed match is the same. */
    RivalsPast(Seating current, Rules rules, Records records) {
        this.person = current.player().name();
        this.rules = rules;
        for (UnsavedMatches.Side side : records.unsaved.latestFirst()) {
            if (isLike(side.played().rules())) {
                (isThePerson(side.player().name()) ? theirs : others).add(0, side.played());
            }
        }
        records.ledger.tryToRead(open -> addFrom(open, records.ledger.tables(), current));
    }

    private RivalsPast addFrom(OpenLedger ledger, StoredTables tables, Seating current) throws IOException {
        List<MatchSummary> all = ledger.whole().matches.asOf(current.begun(), match -> match.id() != current.id());
        Map<String, Optional<Rules>> likeTables = new HashMap<>();
        Function<String, Optional<Rules>> findLike =
                digest -> tables.find(digest).filter(this::isLike);
        Map<Person, Boolean> areTheirs = new HashMap<>();
        Collections.reverse(all);
        for (MatchSummary match : all) {
            for (Person side : match.sides()) {
                boolean isTheirs = areTheirs.computeIfAbsent(side, first -> isThePerson(side.name()));
                List<Transcript> list = isTheirs ? theirs : others;
                metBefore |= isTheirs && match.terms().opponent().equals("rival");
                if (list.size() < Memory.MATCHES) {
                    Optional<Rules> table =
                            likeTables.computeIfAbsent(match.terms().digest(), findLike);
                    Optional<KeptMatch> line = table.isEmpty() ? Optional.empty() : ledger.lineOf(match);
                    boolean isSecond = !side.equals(match.first());
                    line.ifPresent(kept -> list.add(0, kept.opening(table.orElseThrow(), Memory.OPENING, isSecond)));
                }
            }
        }
        return this;
    }

    private boolean isThePerson(String name) {
        return PlayerNames.areOnePerson(name, person);
    }

    private boolean isLike(Rules table) {
        return Translation.between(table, rules).isPresent();
    }
}
