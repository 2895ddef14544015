package sps.core.records.older;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.LongStream;
import sps.core.records.disk.Lines;
import sps.core.records.disk.StoredTables;
import sps.core.records.facts.Dismissal;
import sps.core.records.facts.Fact;
import sps.core.records.facts.Index;
import sps.core.records.facts.KeptMatch;
import sps.core.records.facts.PartySummary;
import sps.core.records.facts.Step;

/** The old file of parties, taken one party at a time. Only the places of its lines are held, so that thousands fit in memory. */
final class OldParties {
    private final Path folder;
    private final OldNames names;
    private final Map<Long, LongStream.Builder> offsets = new LinkedHashMap<>();

    /** The matches that were seated and of which the party has no result, with the line that counts for each in the journal. */
    private final Map<Long, Optional<KeptMatch>> begun = new HashMap<>();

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
                begun.put(Long.parseLong(words[3]), Optional.empty());
            } else if (words[0].equals("finished")) {
                begun.remove(lastSeated.get(id));
            }
            offsets.computeIfAbsent(id, first -> LongStream.builder()).add(line.offset());
        });
    }

    void see(KeptMatch match) {
        begun.computeIfPresent(
                match.id(),
                (id, last) -> last.filter(row -> (row.result() == null) == (match.result() == null)
                                ? row.kept() > match.kept()
                                : row.result() != null)
                        .or(() -> Optional.of(match)));
    }

    void write(Index known) throws IOException {
        if (!offsets.isEmpty()) {
            try (FileChannel channel = OldFile.PARTIES.open(folder)) {
                Lines lines = new Lines(channel);
                for (Map.Entry<Long, LongStream.Builder> party : offsets.entrySet()) {
                    List<List<String>> rows = new ArrayList<>();
                    for (long offset : party.getValue().build().toArray()) {
                        rows.add(lines.fieldsAt(offset));
                    }
                    write(party.getKey(), rows, known);
                }
            }
        }
        // What is left was begun in a party that has lost it, and is not to be resumed by itself.
        for (long id : begun.keySet()) {
            if (begun.getOrDefault(id, Optional.empty()).isPresent() && known.isOffered(id)) {
                names.write(new Dismissal(id));
            }
        }
    }

    private void write(long id, List<List<String>> rows, Index known) throws IOException {
        OldParty party = new OldParty(id, rows, names, begun, new StoredTables(folder));
        PartySummary there = known.parties().get(id);
        List<Step> news = party.steps().stream()
                .skip(there == null ? 0 : there.offsets().length)
                .toList();
        for (Step step : news) {
            names.write(step);
        }
        if (party.isDismissed() && (!news.isEmpty() || (there == null && known.isOffered(id)))) {
            names.write(new Dismissal(id));
        }
    }
}
