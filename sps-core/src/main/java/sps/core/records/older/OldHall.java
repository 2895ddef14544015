package sps.core.records.older;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.time.Instant;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import sps.core.game.table.ScoreText;
import sps.core.internal.Checksum;
import sps.core.internal.Names;
import sps.core.play.Score;
import sps.core.records.disk.Lines;
import sps.core.records.facts.Fact;
import sps.core.records.facts.KeptMatch;
import sps.core.records.facts.People;
import sps.core.records.facts.Person;
import sps.core.rules.Outcome;

/** The old hall of fame. Its games come in as scores without rounds, beside the journal's matches, which then enter no hall. */
final class OldHall {
    /** A game that was about to enter the hall, with when its match was kept and the size of the hall then. */
    private record Note(String kept, long hallSize, List<String> game) {}

    /** The ids of the games that an earlier run has taken in. */
    private final Set<Long> known = new HashSet<>();

    private final Set<Long> taken = new HashSet<>();

    /** By their matches' ids, the notes of games that a kill left between the journal and the hall. */
    private final Map<Long, Note> waiting = new LinkedHashMap<>();

    private final Map<Long, Person> waitingFor = new HashMap<>();

    void noteThoseIn(Lines ledger, People people) throws IOException {
        ledger.forEach(line -> {
            for (Fact fact : Fact.in(line.fields(), people)) {
                if (fact instanceof KeptMatch game && game.moves().isEmpty()) {
                    known.add(game.id());
                }
            }
        });
    }

    void readThoseWaiting(Path folder, OutputStream damaged) throws IOException {
        OldFile.ENTERING.read(folder, damaged, line -> {
            List<String> field = line.fields();
            Note note = new Note(field.get(1), Long.parseLong(field.get(2)), field.subList(3, 15));
            game(note.game(), 0, Person.NOBODY);
            waiting.put(Fact.id(field.get(0)), note);
        });
    }

    /** A waiting game enters only if the journal took it. */
    void see(KeptMatch match) {
        Note note = waiting.get(match.id());
        if (note != null && note.kept().equals(Long.toString(match.kept()))) {
            waitingFor.put(match.id(), match.first());
        }
    }

    void write(Path folder, OldNames names, OutputStream damaged) throws IOException {
        // A renaming added a copy of each game, marked with a tab, before it painted over the old line.
        Map<Long, Integer> copies = new HashMap<>();
        OldFile.HALL_OF_FAME.read(folder, OutputStream.nullOutputStream(), line -> {
            if (line.hasOuterTab()) {
                copies.merge(fingerprint(line.fields(), line.fields().get(1)), 1, Integer::sum);
            }
        });
        OldFile.HALL_OF_FAME.read(folder, damaged, line -> {
            List<String> field = line.fields();
            String name = names.renamed(field.get(1));
            long id = fingerprint(field, name);
            waiting.values().removeIf(note -> line.offset() >= note.hallSize() && fingerprint(note.game(), name) == id);
            if (line.hasOuterTab() || name.equals(field.get(1)) || copies.merge(id, -1, Integer::sum) < 0) {
                write(field, names.person(field.get(1), 0), id, names);
            }
        });
        for (Map.Entry<Long, Person> late : waitingFor.entrySet()) {
            Note note = waiting.get(late.getKey());
            Person player = late.getValue();
            if (note != null) {
                write(note.game(), player, fingerprint(note.game(), player.name()), names);
            }
        }
    }

    /** Two games can be alike in every field, so the second takes the next id. */
    private void write(List<String> field, Person player, long fingerprint, OldNames names) throws IOException {
        long id = fingerprint;
        while (!taken.add(id)) {
            id++;
        }
        if (!known.contains(id)) {
            names.write(game(field, id, player));
        }
    }

    private static long fingerprint(List<String> field, String name) {
        String game = field.get(0) + Names.key(name) + String.join("\t", field.subList(2, 12));
        return Fact.id(Checksum.of(game)) << Integer.SIZE ^ (long) game.hashCode() << Byte.SIZE;
    }

    private static KeptMatch game(List<String> field, long id, Person player) {
        long time = Instant.parse(field.get(0)).toEpochMilli();
        Score score = ScoreText.parse(String.join(" ", field.subList(2, 7)));
        // The hall knew only that there was a seed.
        String seed = field.get(11).equals("seeded") ? "?" : "";
        KeptMatch.Terms terms =
                new KeptMatch.Terms("classic", field.get(7), field.get(8), field.get(9), field.get(10), seed, false);
        long lead = score.points() - score.opponentPoints();
        Outcome result = lead == 0 ? Outcome.DRAW : lead > 0 ? Outcome.WIN : Outcome.LOSS;
        return new KeptMatch(id, time, time, player, null, terms, "", "", result, score);
    }
}
