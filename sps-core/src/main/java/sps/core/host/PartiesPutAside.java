package sps.core.host;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import sps.core.host.party.Event;
import sps.core.host.party.Proceedings;
import sps.core.records.disk.Journal;
import sps.core.records.disk.PartyFile;
import sps.core.records.disk.PlayersMatch;
import sps.core.records.disk.Store;

/** What a {@link Roster} learns from the file of parties. */
final class PartiesPutAside {
    /** Oldest first. */
    final List<UnfinishedParty> unfinished = new ArrayList<>();

    final List<String> names = new ArrayList<>();

    /** The ids of the matches that are not resumed by themselves: a party's, and those that were dismissed. */
    final Set<String> spokenFor = new HashSet<>();

    /** Takes all of the journal's matches, and what is told of anything that cannot be read. */
    PartiesPutAside(Store store, List<PlayersMatch> matches, Consumer<String> warn) {
        try {
            store.parties().read(warn).forEach((id, stored) -> {
                names.addAll(stored.names().values());
                stored.events().stream()
                        .flatMap(event -> Proceedings.idSeatedBy(event).stream())
                        .forEach(spokenFor::add);
                if (stored.isDismissed()) {
                    spokenFor.add(id);
                } else if (!stored.events().isEmpty()
                        && !stored.events().contains(Event.of(Event.Kind.ENDED).text())) {
                    read(id, stored, store, matches, warn);
                }
            });
        } catch (IOException unreadable) {
            warn.accept(String.valueOf(unreadable.getMessage()));
        }
        unfinished.sort(Comparator.comparingLong(party -> party.lastPlayed));
    }

    private void read(
            String id, PartyFile.Stored stored, Store store, List<PlayersMatch> matches, Consumer<String> warn) {
        Journal journal = store.journal();
        try {
            unfinished.add(new UnfinishedParty(id, stored, journal, matchId -> matches.stream()
                    .filter(match -> match.id().equals(matchId))
                    .findFirst()
                    .flatMap(journal::rowOf)));
        } catch (IOException | IllegalArgumentException unplayable) {
            warn.accept(
                    "A party in " + store.parties().file().path() + " cannot be resumed: " + unplayable.getMessage());
        }
    }
}
