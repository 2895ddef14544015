package sps.core.records.disk;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import sps.core.rules.InvalidInputException;
import sps.core.rules.Rules;

/** Every kept match, in one file of rows and a folder of tables. Any number of threads and processes may use it. */
public final class Journal {
    /** Up to this size, a journal that has been read is not needed again. */
    private static final long MOST_BYTES_HELD = 2 << 20;

    /**
     * What the journal held.
     *
     * @param matches each match for each person in it who has not been forgotten, oldest first
     * @param warnings a sentence for each damaged line
     */
    public record Contents(List<PlayersMatch> matches, List<String> warnings) {}

    private final LockedFile file;
    private final StoredTables tables;

    Journal(Path folder) {
        this.file = new LockedFile(folder.resolve("journal.txt"), Header.JOURNAL);
        this.tables = new StoredTables(folder.resolve("tables"));
    }

    /** Returns the file of rows. */
    public LockedFile file() {
        return file;
    }

    /**
     * Keeps a row. For a new match, that takes a time that does not grow with the journal.
     *
     * @param resumed whether the match has a row already, whose names then stand
     * @return the row that was written; empty if a resumed match has been finished or forgotten meanwhile
     */
    Optional<KeptMatch> add(KeptMatch match, Rules rules, boolean resumed) throws IOException {
        List<KeptMatch> written = new ArrayList<>();
        file.write(open -> {
            PlayersMatch last = resumed ? latest(open, match.id()) : null;
            if (resumed && (last == null || last.result() != null)) {
                return;
            }
            KeptMatch row = last == null ? match : match.named(last.name(), last.isDuel() ? last.opponent() : "");
            tables.keep(rules);
            open.append(Row.of(row.fields()));
            written.add(row);
            if (!row.position().isEmpty()) {
                open.raiseFormat();
            }
        });
        return written.stream().findFirst();
    }

    void remove(String id) throws IOException {
        file.change(open -> RowRewrite.apply(open, row -> row.get(0).equals(id) ? List.of() : row, line -> false));
    }

    /** Reads the journal as it stood at a time, in milliseconds since 1970. The message of a failure is a sentence. */
    public Contents readAsOf(long time) throws IOException {
        Map<String, PlayersMatch> byId = new LinkedHashMap<>();
        List<String> warnings = new ArrayList<>();
        file.read(open -> warnings.addAll(index(open, row -> row.kept() <= time, byId)));
        List<PlayersMatch> all = new ArrayList<>();
        for (PlayersMatch first : byId.values()) {
            all.addAll(first.isDuel() ? List.of(first, first.opposite()) : List.of(first));
        }
        all.removeIf(match -> match.name().isEmpty());
        all.sort(Comparator.comparingLong(PlayersMatch::kept));
        return new Contents(all, warnings);
    }

    /** Finds the row that counts for each match, among those wanted, and returns the warnings. */
    private static List<String> index(OpenFile open, Predicate<KeptMatch> wanted, Map<String, PlayersMatch> byId)
            throws IOException {
        boolean whole = open.size() <= MOST_BYTES_HELD;
        Map<String, String> strings = new HashMap<>();
        UnaryOperator<String> shared = text -> strings.computeIfAbsent(text, first -> first);
        return open.forEachRow(line -> {
            Optional<KeptMatch> row = KeptMatch.parse(line.fields());
            if (row.isPresent() && wanted.test(row.get())) {
                PlayersMatch found =
                        PlayersMatch.of(row.get(), line.offset(), line.bytes().length(), whole, shared);
                byId.merge(found.id(), found, (one, other) -> other.supersedes(one) ? other : one);
            }
            return row.isPresent();
        });
    }

    /** Searches for the row that counts for a match. */
    Optional<PlayersMatch> latest(String id) throws IOException {
        Map<String, PlayersMatch> byId = new HashMap<>();
        file.read(open -> index(open, row -> row.id().equals(id), byId));
        return Optional.ofNullable(byId.get(id));
    }

    private static @Nullable PlayersMatch latest(OpenFile open, String id) throws IOException {
        Map<String, PlayersMatch> byId = new HashMap<>();
        index(open, row -> row.id().equals(id), byId);
        return byId.get(id);
    }

    /**
     * Gives each of some matches with its whole row, but for those that a long journal has lost since it was read.
     *
     * @throws InvalidInputException if a long journal can no longer be read
     */
    public void forEachRow(List<PlayersMatch> matches, BiConsumer<PlayersMatch, KeptMatch> reader) {
        if (matches.stream().allMatch(match -> match.row() != null)) {
            matches.forEach(match -> reader.accept(match, requireNonNull(match.row())));
            return;
        }
        Map<String, PlayersMatch> moved = new HashMap<>();
        try {
            file.read(open -> {
                boolean searched = false;
                for (PlayersMatch match : matches) {
                    Optional<KeptMatch> row = rowAt(open, match);
                    if (row.isEmpty() && !searched) {
                        searched = true;
                        index(open, any -> true, moved);
                    }
                    (row.isPresent() ? row : rowAt(open, moved.getOrDefault(match.id(), match)))
                            .ifPresent(found -> reader.accept(match, found));
                }
            });
        } catch (IOException e) {
            throw new InvalidInputException(String.valueOf(e.getMessage()));
        }
    }

    /** Returns one match's whole row, as {@link #forEachRow} gives it. */
    public Optional<KeptMatch> rowOf(PlayersMatch match) {
        List<KeptMatch> found = new ArrayList<>();
        forEachRow(List.of(match), (same, row) -> found.add(row));
        return found.stream().findFirst();
    }

    private static Optional<KeptMatch> rowAt(OpenFile open, PlayersMatch match) throws IOException {
        Line line = open.lineAt(match.offset(), match.length());
        return line.hasRow()
                ? KeptMatch.parse(line.fields()).filter(row -> row.id().equals(match.id()))
                : Optional.empty();
    }

    /** Stores a table ahead of any match on it. The message of a failure is a sentence. */
    public void keepTable(Rules rules) throws IOException {
        try {
            file.hold(open -> tables.keep(rules));
        } catch (IOException e) {
            throw Trouble.of("The table was not saved beside", file.path(), e);
        }
    }

    /** Reads the table of a digest. The message of a failure is a sentence. */
    public Rules table(String digest) throws IOException {
        return tables.read(digest);
    }

    /** Reads the table of a digest, if it can be read. */
    public Optional<Rules> findTable(String digest) {
        try {
            return Optional.of(table(digest));
        } catch (IOException unreadable) {
            return Optional.empty();
        }
    }
}
