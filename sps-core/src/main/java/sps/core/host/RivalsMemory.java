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
import sps.core.records.disk.PlayersMatch;
import sps.core.records.disk.MatchStart;
import sps.core.records.disk.Store;
import sps.core.rules.InvalidInputException;
import sps.core.rules.Rules;
import sps.core.rules.alike.Translation;

/** Gathers what the rival knows when one person sits down: the latest of their matches, and of everybody else's. */
final class RivalsMemory {
    private final String person;
    private final Rules rules;
    private final Map<String, Optional<Rules>> likeTablesByDigest = new HashMap<>();

    /** The person's matches, and the others', each with the latest first. */
    private final List<Transcript> theirs = new ArrayList<>();

    private final List<Transcript> others = new ArrayList<>();

    private boolean metBefore;

    private RivalsMemory(String name, Rules rules) {
        this.person = Names.key(name);
        this.rules = rules;
    }

    /** The past is the one from when the match was begun, so that the rival of a resumed match is the same. */
    static SeatedRival rival(long seed, Rules rules, MatchStart seating, Store store, boolean metTonight) {
        RivalsMemory past = new RivalsMemory(seating.player().name(), rules);
        for (Store.Unsaved unsaved : store.unsaved()) {
            if (past.isLike(unsaved.played().rules())) {
                past.listFor(unsaved.person().name()).add(unsaved.played());
            }
        }
        try {
            past.addFrom(store.journal(), seating);
        } catch (IOException | InvalidInputException unreadable) {
            // The rival does without. The player is told of the trouble when the match cannot be kept either.
        }
        Collections.reverse(past.theirs);
        Collections.reverse(past.others);
        return new SeatedRival(Bots.rival(seed, past.theirs, past.others), !metTonight && !past.metBefore);
    }

    private void addFrom(Journal journal, MatchStart current) throws IOException {
        List<PlayersMatch> all = journal.readAsOf(current.begun()).matches();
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

    private List<Transcript> listFor(String name) {
        return isThePerson(name) ? theirs : others;
    }

    private boolean isLike(Rules table) {
        return Translation.between(table, rules).isPresent();
    }

    private Optional<Rules> likeTable(PlayersMatch match, Journal journal) {
        return likeTablesByDigest.computeIfAbsent(match.digest(), digest -> {
            try {
                return Optional.of(journal.table(digest)).filter(this::isLike);
            } catch (IOException unreadable) {
                return Optional.empty();
            }
        });
    }
}
