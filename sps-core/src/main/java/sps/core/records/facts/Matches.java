package sps.core.records.facts;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** The line that counts for each match, by its id. A map of the JDK would nearly double the memory for a long ledger. */
public final class Matches {
    /** By their fields, since a record's own hash is slow in a JVM that has just started. */
    private final Map<List<String>, KeptMatch.Terms> sharedTerms = new HashMap<>();

    /** In the order of their first lines, which is so nearly that of their times that sorting them is quick. */
    private final List<MatchSummary> all = new ArrayList<>();

    /** Each holds a place in that list, from 1. */
    private int[] slots = new int[16];

    private int slotOf(long id) {
        int slot = (int) ((id * 0x9E3779B97F4A7C15L) >>> Long.numberOfLeadingZeros(slots.length - 1L));
        while (slots[slot] != 0 && all.get(slots[slot] - 1).id() != id) {
            slot = (slot + 1) % slots.length;
        }
        return slot;
    }

    /** Returns a match, also one that has been taken back. */
    public Optional<MatchSummary> find(long id) {
        int place = slots[slotOf(id)];
        return place == 0 ? Optional.empty() : Optional.of(all.get(place - 1));
    }

    /** Lists some of the matches that count, oldest first, as they stood at a time in milliseconds since 1970. */
    public List<MatchSummary> asOf(long time, Predicate<MatchSummary> wanted) {
        List<MatchSummary> found = new ArrayList<>();
        for (MatchSummary match : all) {
            MatchSummary then = match.rounds() == 0 ? null : match.asOf(time);
            if (then != null && wanted.test(then)) {
                found.add(then);
            }
        }
        found.sort(Comparator.comparingLong(MatchSummary::kept).thenComparingLong(MatchSummary::offset));
        return found;
    }

    void take(KeptMatch line, long offset) {
        long id = line.id();
        MatchSummary last = find(id).orElse(null);
        if (last == null ? line.moves().isEmpty() : !last.givesWayTo(line)) {
            return;
        }
        KeptMatch.Terms unseeded = line.terms().unseeded();
        KeptMatch.Terms terms = sharedTerms.computeIfAbsent(unseeded.fields(), first -> unseeded);
        put(new MatchSummary(
                id, line.kept(), offset, line.first(), line.second(), terms, line.rounds(), line.result(), last));
    }

    void takeBack(long id) {
        find(id).ifPresent(gone -> put(new MatchSummary(
                id, gone.kept(), gone.offset(), gone.first(), gone.second(), gone.terms(), 0, null, null)));
    }

    private void put(MatchSummary match) {
        int slot = slotOf(match.id());
        if (slots[slot] != 0) {
            all.set(slots[slot] - 1, match);
            return;
        }
        all.add(match);
        slots[slot] = all.size();
        if (all.size() > slots.length / 2) {
            slots = new int[2 * slots.length];
            for (int place = 1; place <= all.size(); place++) {
                slots[slotOf(all.get(place - 1).id())] = place;
            }
        }
    }
}
