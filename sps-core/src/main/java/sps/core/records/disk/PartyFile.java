package sps.core.records.disk;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import java.util.stream.IntStream;
import sps.core.internal.ControlCharacters;

/**
 * The parties, as {@code docs/formats.md} lays them out, and which parties and matches nobody wants to go on with. Names
 * have rows of their own, so that forgetting somebody leaves the rest of their party whole.
 */
public final class PartyFile {
    private static final String GUEST = "guest";
    private static final String EVENT = "event";
    private static final String DISMISSED = "dismissed";

    /** A row cannot end with an empty field, as an editor may trim the tab before it. */
    private static final String NO_TEXT = "-";

    /** The rows of one party; or, if it has no events, of one match. */
    public static final class Stored {
        private final NavigableMap<Integer, String> events = new TreeMap<>();
        private final Map<Integer, String> names = new HashMap<>();
        private final Map<Integer, Long> namedAt = new HashMap<>();
        private long lastWritten;
        private boolean dismissed;

        private void add(int number, long time, String kind, String name, String text) {
            lastWritten = Math.max(lastWritten, time);
            dismissed |= kind.equals(DISMISSED);
            if (kind.equals(EVENT)) {
                events.put(number, text);
            }
            // A kill can leave a name without its event, and the number is then given to the next who comes.
            if (kind.equals(GUEST) && namedAt.merge(number, time, Math::max) == time) {
                names.put(number, ControlCharacters.mask(name));
            }
        }

        /** Lists the events in order, the opening first. */
        public List<String> events() {
            return List.copyOf(events.values());
        }

        /** Says whether no event has been lost to a damaged line. */
        public boolean isWhole() {
            return events.isEmpty() || events.lastKey() == events.size() - 1;
        }

        /** Returns the names by their people's numbers, but for those who have been forgotten. */
        public Map<Integer, String> names() {
            return names;
        }

        /** Returns the time of its latest row, in milliseconds since 1970. */
        public long lastWritten() {
            return lastWritten;
        }

        /** Says whether it is no longer to be offered. */
        public boolean isDismissed() {
            return dismissed;
        }
    }

    private final LockedFile file;
    private final LongSupplier clock;

    PartyFile(Path folder, LongSupplier clock) {
        this.file = new LockedFile(folder.resolve("parties.txt"), Header.PARTIES);
        this.clock = clock;
    }

    /** Returns the file of rows. */
    public LockedFile file() {
        return file;
    }

    /** Reads everything by its id, and tells of each damaged line. The message of a failure is a sentence. */
    public Map<String, Stored> read(Consumer<String> warn) throws IOException {
        Map<String, Stored> byId = new HashMap<>();
        file.read(open -> read(open, byId).forEach(warn));
        return byId;
    }

    private static List<String> read(OpenFile open, Map<String, Stored> byId) throws IOException {
        return open.forEachRow(line -> {
            List<String> field = line.fields();
            try {
                byId.computeIfAbsent(field.get(0), id -> new Stored())
                        .add(
                                Integer.parseInt(field.get(1)),
                                Long.parseLong(field.get(2)),
                                field.get(3),
                                field.get(4),
                                field.get(5));
                return true;
            } catch (NumberFormatException notOurs) {
                return false;
            }
        });
    }

    /**
     * Adds to a party, in one write. The message of a failure is a sentence.
     *
     * @param newcomers by their numbers, the names that are not stored yet
     * @param events all of them, of which the first {@code stored} have been added before
     */
    public void add(String id, Map<Integer, String> newcomers, List<String> events, int stored) throws IOException {
        List<String> rows = new ArrayList<>();
        newcomers.forEach((number, name) -> rows.add(row(id, number, GUEST, name, NO_TEXT)));
        IntStream.range(stored, events.size())
                .forEach(number -> rows.add(row(id, number, EVENT, "", events.get(number))));
        try {
            file.write(open -> {
                Map<String, Stored> byId = new HashMap<>();
                read(open, byId);
                if (byId.getOrDefault(id, new Stored()).events.size() != stored) {
                    throw new IOException("It has gone on elsewhere meanwhile");
                }
                open.append(String.join("\n", rows));
            });
        } catch (IOException e) {
            throw Trouble.of("This party was not saved in", file.path(), e);
        }
    }

    /** Notes that a party or a match is no longer to be offered. The message of a failure is a sentence. */
    public void dismiss(String id) throws IOException {
        try {
            file.append(row(id, 0, DISMISSED, "", NO_TEXT));
        } catch (IOException e) {
            throw Trouble.of("Cannot write", file.path(), e);
        }
    }

    private String row(String id, int number, String kind, String name, String text) {
        return Row.of(List.of(id, Integer.toString(number), Long.toString(clock.getAsLong()), kind, name, text));
    }
}
