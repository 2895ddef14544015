package sps.core.host;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import sps.core.bots.Bots;
import sps.core.bots.rival.Memory;
import sps.core.internal.Names;
import sps.core.play.ChoiceSource;
import sps.core.play.Transcript;
import sps.core.records.disk.Appearance;
import sps.core.records.disk.Journal;
import sps.core.records.disk.KeptMatch;
import sps.core.rules.InvalidInputException;
import sps.core.rules.Rules;
import sps.core.rules.alike.Translation;

/** Gathers what the rival knows when one person sits down: the latest of their matches, and of everybody else's. */
final class RivalsPast {
    private final String person;
    private final Rules rules;
    private final Deque<Transcript> theirs = new ArrayDeque<>();
    private final Deque<Transcript> others = new ArrayDeque<>();
    private final Map<String, Boolean> isPersonByName = new HashMap<>();
    private final Map<String, Optional<Rules>> likeTablesByDigest = new HashMap<>();

    private RivalsPast(String name, Rules rules) {
        this.person = Names.key(name);
        this.rules = rules;
    }

    /** The past is the one from when the match was begun, so that the rival of a resumed match is the same. */
    static ChoiceSource rival(long seed, String name, Rules rules, Records records, Keeper match) {
        RivalsPast past = new RivalsPast(name, rules);
        for (Records.Unsaved unsaved : records.unsavedLatestFirst()) {
            if (Translation.between(unsaved.played().rules(), rules).isPresent()) {
                past.listFor(unsaved.name()).addFirst(unsaved.played());
            }
        }
        try {
            past.addFrom(records.journal(), match);
        } catch (IOException | InvalidInputException unreadable) {
            // The rival does without. The player is told of the trouble when the match cannot be kept either.
        }
        return Bots.rival(seed, new ArrayList<>(past.theirs), new ArrayList<>(past.others));
    }

    private void addFrom(Journal journal, Keeper current) throws IOException {
        List<Appearance> all = Appearance.in(journal.readAsOf(current.begun()).matches());
        for (int i = all.size() - 1; i >= 0; i--) {
            Appearance earlier = all.get(i);
            Deque<Transcript> list = listFor(earlier.name());
            if (list.size() < Memory.MATCHES && !current.goesOnFrom(earlier.match())) {
                likeTable(earlier.match(), journal)
                        .ifPresent(table -> list.addFirst(earlier.opening(table, Memory.OPENING)));
            }
        }
    }

    private Deque<Transcript> listFor(String name) {
        return isPersonByName.computeIfAbsent(name, unmet -> Names.key(unmet).equals(person)) ? theirs : others;
    }

    private Optional<Rules> likeTable(KeptMatch match, Journal journal) {
        return likeTablesByDigest.computeIfAbsent(match.terms().digest(), digest -> {
            try {
                return Optional.of(journal.table(digest))
                        .filter(table -> Translation.between(table, rules).isPresent());
            } catch (IOException unreadable) {
                return Optional.empty();
            }
        });
    }
}
