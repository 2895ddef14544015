package sps.core.records.disk;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import sps.core.rules.Rules;

/** Every kept match, in one file of rows and a folder of tables. Any number of threads and processes may use it. */
public final class Journal {
    /**
     * What the journal held.
     *
     * @param matches the last row of each match, oldest first
     * @param warnings a sentence for each damaged line
     */
    public record Contents(List<KeptMatch> matches, List<String> warnings) {}

    private final LockedFile file;
    private final StoredTables tables;

    /** Takes the hall of fame's file, which is in the same folder. Touches nothing yet. */
    public Journal(Path neighbour) {
        this.file = new LockedFile(neighbour.resolveSibling("journal.txt"), Header.JOURNAL);
        this.tables = new StoredTables(neighbour.resolveSibling("tables"));
    }

    /** Returns where the rows are. */
    public Path file() {
        return file.path();
    }

    /** Keeps a new match, in a time that does not grow with the journal. */
    public void add(KeptMatch match, Rules rules) throws IOException {
        file.write(open -> append(open, match, rules));
    }

    /**
     * Keeps more of a match that was resumed, under the names that it has now.
     *
     * @return the row that was written; empty if the match has been finished or forgotten meanwhile
     */
    public Optional<KeptMatch> update(KeptMatch match, Rules rules) throws IOException {
        List<KeptMatch> written = new ArrayList<>();
        file.write(open -> {
            for (KeptMatch last : parse(open.text(), Long.MAX_VALUE).matches()) {
                if (last.id().equals(match.id()) && last.result().isEmpty()) {
                    written.add(match.named(last.player(), last.versus()));
                    append(open, written.get(0), rules);
                }
            }
        });
        return written.stream().findFirst();
    }

    private void append(OpenFile open, KeptMatch match, Rules rules) throws IOException {
        tables.keep(rules);
        open.append(Row.of(match.fields()));
    }

    /** Gives each row what {@code change} returns for it, or removes it if that is nothing. */
    public void mend(Function<KeptMatch, Optional<KeptMatch>> change) throws IOException {
        file.mend(fields -> KeptMatch.parse(fields)
                .map(match -> change.apply(match).map(KeptMatch::fields).orElse(List.of()))
                .orElse(fields));
    }

    /** Reads the journal as it stood at a time, in milliseconds since 1970. The message of a failure is a sentence. */
    public Contents readAsOf(long time) throws IOException {
        return parse(file.read(), time);
    }

    private Contents parse(String text, long time) {
        Map<String, KeptMatch> byId = new LinkedHashMap<>();
        List<String> warnings = Row.readAll(file, text, fields -> {
            Optional<KeptMatch> row = KeptMatch.parse(fields);
            if (row.isPresent() && row.get().kept() <= time) {
                byId.merge(row.get().id(), row.get(), (one, other) -> other.supersedes(one) ? other : one);
            }
            return row.isPresent();
        });
        List<KeptMatch> matches = new ArrayList<>(byId.values());
        matches.sort(Comparator.comparingLong(KeptMatch::kept));
        return new Contents(matches, warnings);
    }

    /** Reads the table of a digest. The message of a failure is a sentence. */
    public Rules table(String digest) throws IOException {
        return tables.read(digest);
    }
}
