package sps.core.records.older;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.LongStream;
import sps.core.records.disk.Lines;
import sps.core.records.disk.StoredTables;
import sps.core.records.facts.Dismissal;
import sps.core.records.facts.Fact;
import sps.core.records.facts.Index;
import sps.core.records.facts.KeptMatch;

/** The old file of parties, taken one party at a time. Only the places of its lines are held, so that thousands fit in memory. */
final class OldParties {
    private final Path folder;
    private final OldNames names;
    private final Map<Long, LongStream.Builder> offsets = new LinkedHashMap<>();

    /** The matches that were seated and of which the party has no result, and the line that counts for each in the journal. */
    private final Set<Long> seated = new HashSet<>();

    private final Map<Long, KeptMatch> begun = new HashMap<>();

    OldParties(Path folder, OldNames names, OutputStream damaged) throws IOException {
        this.folder = folder;
        this.names = names;
        Map<Long, Long> lastSeated = new HashMap<>();
        OldFile.PARTIES.read(folder, damaged, line -> {
            long id = Fact.id(line.fields().get(0));
            String[] words = line.fields().get(5).split(" ", -1);
            Integer.parseInt(line.fields().get(1));
            Long.parseLong(line.fields().get(2));
            if (words[0].equals("seated")) {
                lastSeated.put(id, Long.parseLong(words[3]));
                seated.add(Long.parseLong(words[3]));
            } else if (words[0].equals("finished")) {
                seated.remove(lastSeated.get(id));
            }
            offsets.computeIfAbsent(id, first -> LongStream.builder()).add(line.offset());
        });
    }

    void see(KeptMatch match) {
        if (seated.contains(match.id())) {
            begun.merge(match.id(), match, (last, next) -> outlasts(last, next) ? last : next);
        }
    }

    private static boolean outlasts(KeptMatch line, KeptMatch next) {
        return (line.result() == null) == (next.result() == null) ? line.kept() > next.kept() : line.result() != null;
    }

    void write(Index known) throws IOException {
        if (!offsets.isEmpty()) {
            try (FileChannel channel = OldFile.PARTIES.open(folder)) {
                Lines lines = new Lines(channel);
                StoredTables tables = new StoredTables(folder);
                for (Map.Entry<Long, LongStream.Builder> party : offsets.entrySet()) {
                    List<List<String>> rows = new ArrayList<>();
                    for (long offset : party.getValue().build().toArray()) {
                        rows.add(lines.fieldsAt(offset));
                    }
                    new OldParty(party.getKey(), names, begun, tables).write(rows, known);
                }
            }
        }
        // What is left was begun in a party that has lost it, and is not to be resumed by itself.
        for (long id : begun.keySet()) {
            if (known.isOffered(id)) {
                names.write(new Dismissal(id));
            }
        }
    }
}
