package sps.core.records.facts;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The line that counts for each match, by its id. A map of the JDK would nearly double the memory for a long ledger. */
public final class Matches {
    private final Map<KeptMatch.Terms, KeptMatch.Terms> sharedTerms = new HashMap<>();
    private @Nullable MatchSummary[] slots = new MatchSummary[16];
    private int count;

    private int slotOf(long id) {
        int slot = (int) ((id * 0x9E3779B97F4A7C15L) >>> Long.numberOfLeadingZeros(slots.length - 1L));
        for (MatchSummary there = slots[slot]; there != null && there.id() != id; there = slots[slot]) {
            slot = (slot + 1) % slots.length;
        }
        return slot;
    }

    /** Returns a match, also one that has been taken back. */
    public Optional<MatchSummary> find(long id) {
        return Optional.ofNullable(slots[slotOf(id)]);
    }

    /** Lists some of the matches that count, oldest first, as they stood at a time in milliseconds since 1970. */
    public List<MatchSummary> asOf(long time, Predicate<MatchSummary> wanted) {
        List<MatchSummary> all = new ArrayList<>();
        for (MatchSummary match : slots) {
            MatchSummary then = match == null || match.rounds() == 0 ? null : match.asOf(time);
            if (then != null && wanted.test(then)) {
                all.add(then);
            }
        }
        all.sort((one, other) -> one.kept() != other.kept()
                ? Long.compare(one.kept(), other.kept())
                : Long.compare(one.offset(), other.offset()));
        return all;
    }

    void take(KeptMatch line, long offset) {
        MatchSummary last = slots[slotOf(line.id())];
        if (last == null ? line.moves().isEmpty() : !last.givesWayTo(line)) {
            return;
        }
        KeptMatch.Terms terms = sharedTerms.computeIfAbsent(line.terms().unseeded(), first -> first);
        slots[slotOf(line.id())] = new MatchSummary(
                line.id(), line.kept(), offset, line.first(), line.second(), terms, line.rounds(), line.result(), last);
        if (last == null && ++count > slots.length / 2) {
            @Nullable MatchSummary[] crowded = slots;
            slots = new MatchSummary[2 * crowded.length];
            for (MatchSummary match : crowded) {
                if (match != null) {
                    slots[slotOf(match.id())] = match;
                }
            }
        }
    }

    void takeBack(long id) {
        find(id).ifPresent(gone -> slots[slotOf(id)] = new MatchSummary(
                id, gone.kept(), gone.offset(), gone.first(), gone.second(), gone.terms(), 0, null, null));
    }
}
