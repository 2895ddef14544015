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
import sps.core.play.Transcript;
import sps.core.records.disk.Journal;
import sps.core.records.disk.MatchStart;
import sps.core.records.disk.PlayersMatch;
import sps.core.rules.Rules;
import sps.core.rules.alike.Translation;

/** Gathers what the rival knows when one person sits down: the latest of their matches, and of everybody else's. */
final class RivalsPast {
    private final String person;
    private final Rules rules;
    private final Map<String, Optional<Rules>> likeTablesByDigest = new HashMap<>();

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

    RivalsMemory.Recalled recalled(long seed) {
        Collections.reverse(theirs);
        Collections.reverse(others);
        return new RivalsMemory.Recalled(Bots.rival(seed, theirs, others), metBefore);
    }

    void addFrom(Journal journal, MatchStart current) throws IOException {
        List<PlayersMatch> all = journal.readAsOf(current.begun()).matches();
        all.removeIf(PlayersMatch::isAgainstThemselves);
        Collections.reverse(all);
        metBefore = all.stream()
                .anyMatch(match -> !match.isDuel() && match.opponent().equals("rival") && isThePerson(match.name()));
        for (boolean own : List.of(true, false)) {
            List<Transcript> list = own ? theirs : others;
            List<PlayersMatch> latest = all.stream()
                    .filter(match -> isThePerson(match.name()) == own && !current.goesOnFrom(match))
                    .filter(match -> likeTable(match, journal).isPresent())
                    .limit(Math.max(0, Memory.MATCHES - list.size()))
                    .toList();
            journal.forEachRow(
                    latest,
                    (match, row) -> list.add(
                            match.opening(row, likeTable(match, journal).orElseThrow(), Memory.OPENING)));
        }
    }

    private boolean isThePerson(String name) {
        return Names.key(name).equals(person);
    }

    private boolean isLike(Rules table) {
        return Translation.between(table, rules).isPresent();
    }

    private Optional<Rules> likeTable(PlayersMatch match, Journal journal) {
        return likeTablesByDigest.computeIfAbsent(
                match.digest(), digest -> journal.findTable(digest).filter(this::isLike));
    }
}
