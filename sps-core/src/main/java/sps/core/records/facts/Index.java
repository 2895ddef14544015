package sps.core.records.facts;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import sps.core.records.disk.Line;
import sps.core.records.disk.Lines;

/**
 * What a program knows of the ledger. It reads on from where it had got to. One that begins near the end knows only who has
 * played lately, and the parties that were opened since: enough to keep a match without reading the rest.
 */
public final class Index {
    /** A line's checksum, kind and id. */
    private static final int MARK_BYTES = 32;

    /** The matches, of which it knows none unless it began at the beginning. */
    public final Matches matches = new Matches();

    /** The parties by their ids, in the order of their lines. */
    public final Map<Long, PartySummary> parties = new LinkedHashMap<>();

    /** The lines that hold wreckage, if it began at the beginning. */
    public final List<Line> damaged = new ArrayList<>();

    private final People people;
    private final boolean isWhole;

    private final Set<Long> spokenFor = new HashSet<>();

    private long readTo;
    private long lineNumber = 1;

    /** The last line that was read, by which it is seen that the file has been replaced. */
    private long markAt;

    private String mark = "";

    /** Begins at a place in the ledger, and reads nothing yet. */
    public Index(People people, long start) {
        this.people = people;
        this.isWhole = start <= 0;
        this.readTo = Math.max(0, start);
        people.startAgain();
    }

    /** Says whether the ledger still holds what has been read of it, and whether that began at the beginning, if it must. */
    public boolean fits(Lines lines, boolean whole) throws IOException {
        return (isWhole || !whole)
                && lines.size() >= readTo
                && lines.text(markAt, mark.length()).equals(mark);
    }

    /** Reads what has been added. */
    public void readOn(Lines lines) throws IOException {
        if (lines.size() > readTo) {
            lineNumber = lines.forEach(readTo, lineNumber, this::take);
            readTo = lines.size();
            mark = lines.text(markAt, MARK_BYTES);
        }
        people.recogniseNewcomers();
    }

    private void take(Line line) throws IOException {
        markAt = line.offset();
        if (line.wreckage().isEmpty() && KeptMatch.isFromAnOldHall(line.fields())) {
            return;
        }
        for (Fact fact : Fact.in(line, people, damaged::add)) {
            if (fact instanceof Naming naming) {
                people.take(naming, line.offset());
            } else if (fact instanceof Step step) {
                take(step, line.offset());
            } else if (fact instanceof Dismissal dismissal) {
                spokenFor.add(dismissal.id());
            } else if (isWhole && fact instanceof KeptMatch match) {
                matches.take(match, line.offset());
            }
        }
    }

    private void take(Step step, long offset) {
        PartySummary party = parties.get(step.party());
        if (party != null || step.number() == 0) {
            parties.put(step.party(), party == null ? PartySummary.opening(step, offset) : party.after(step, offset));
        }
        // Whoever goes on with a party wants it offered again.
        spokenFor.remove(step.party());
        if (step.event().kind() == Event.Kind.LEFT) {
            spokenFor.add(step.event().match());
        } else if (step.event().kind() == Event.Kind.UNDONE && step.event().match() != 0) {
            matches.takeBack(step.event().match());
        }
    }

    /** Says whether a match or a party is offered for resuming: it is not dismissed, nor a match that goes on with its party. */
    public boolean isOffered(long id) {
        return !spokenFor.contains(id);
    }
}
