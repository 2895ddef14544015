package sps.core.records.older;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.READ;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import sps.core.records.disk.Lines;
import sps.core.records.disk.Replacement;
import sps.core.records.facts.Fact;
import sps.core.records.facts.Index;
import sps.core.records.facts.KeptMatch;
import sps.core.records.facts.MatchSummary;
import sps.core.records.facts.People;
import sps.core.records.facts.Person;
import sps.core.rules.Outcome;

/**
 * Writes the ledger of a folder that holds old files: all that it had, and then all that they add. Nothing comes in twice, so
 * it can run again after a kill, or after an older release has written more.
 */
public final class Importer {
    /** The ledger's name in its folder. */
    public static final String LEDGER = "ledger.txt";

    /** The first word of its header. */
    public static final String KIND = "sps-ledger";

    /** The format that this release writes. */
    public static final int FORMAT = 1;

    /** Its first line. */
    public static final String HEADER = KIND + " " + FORMAT + "\n";

    private Importer() {}

    /** Says whether a folder holds any old file. */
    public static boolean hasWork(Path folder) {
        return !oldFiles(folder).isEmpty();
    }

    private static List<Path> oldFiles(Path folder) {
        List<Path> there = new ArrayList<>();
        for (OldFile file : OldFile.values()) {
            if (Files.isRegularFile(file.in(folder))) {
                there.add(file.in(folder));
            }
        }
        return there;
    }

    /** Returns a text that changes when any of the folder's old files does, or its ledger. */
    public static String state(Path folder) throws IOException {
        return stateOf(oldFiles(folder)) + stateOf(List.of(folder.resolve(LEDGER)));
    }

    private static String stateOf(List<Path> files) throws IOException {
        StringBuilder state = new StringBuilder();
        for (Path file : files) {
            state.append(
                    Files.isRegularFile(file)
                            ? file + " " + Files.size(file) + " " + Files.getLastModifiedTime(file)
                            : "");
        }
        return state.toString();
    }

    /** Removes the old files, once the ledger is on the disk with all that they hold. Call it with the folder's lock held. */
    public static void replaceOldFiles(Path folder) throws IOException {
        while (hasWork(folder)) {
            List<Path> old = oldFiles(folder);
            String before = stateOf(old);
            Replacement.ofLedger(folder.resolve(LEDGER), out -> write(folder, out));
            // An older release, which does not know the lock, may have been writing meanwhile.
            if (before.equals(stateOf(oldFiles(folder)))) {
                for (Path file : old) {
                    Files.delete(file);
                }
            }
        }
    }

    /** Writes the ledger as it is to be, and changes nothing. */
    public static void write(Path folder, OutputStream out) throws IOException {
        People people = new People();
        Index known = new Index(people, 0);
        OldHall hall = new OldHall();
        Path ledger = folder.resolve(LEDGER);
        if (Files.exists(ledger) && Files.size(ledger) > 0) {
            try (FileChannel channel = FileChannel.open(ledger, READ)) {
                Lines lines = new Lines(channel);
                lines.requireFormat(KIND, FORMAT);
                known.readOn(lines);
                hall.noteThoseIn(lines, people);
                Files.copy(ledger, out);
                out.write(lines.text(lines.size() - 1, 1).equals("\n") ? new byte[0] : new byte[] {'\n'});
            }
        } else {
            out.write(HEADER.getBytes(UTF_8));
        }
        OldNames names = new OldNames(folder, people, out);
        OldParties parties = new OldParties(folder, names, out);
        hall.readThoseWaiting(folder, out);
        OldFile.JOURNAL.read(folder, out, line -> {
            KeptMatch match = match(line.fields(), names);
            parties.see(match);
            hall.see(match);
            MatchSummary there = known.matches.find(match.id()).orElse(null);
            if (there == null || (match.kept() != there.kept() && there.givesWayTo(match))) {
                names.write(match);
            }
        });
        hall.write(folder, names, out);
        parties.write(known);
        names.writeTheNames();
    }

    private static KeptMatch match(List<String> field, OldNames names) {
        KeptMatch.Terms terms = KeptMatch.Terms.parse(field.subList(5, 12));
        long id = Fact.id(field.get(0));
        long begun = Long.parseLong(field.get(1));
        long kept = Long.parseLong(field.get(2));
        Person first = names.person(field.get(3), kept);
        Person second = terms.opponent().isEmpty() ? names.person(field.get(4), kept) : null;
        Outcome result = KeptMatch.result(field.get(14));
        return new KeptMatch(id, begun, kept, first, second, terms, field.get(12), field.get(13), result, null);
    }
}
