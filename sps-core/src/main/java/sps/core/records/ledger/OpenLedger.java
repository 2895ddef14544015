package sps.core.records.ledger;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import sps.core.records.disk.Line;
import sps.core.records.disk.Lines;
import sps.core.records.disk.Replacement;
import sps.core.records.facts.Event;
import sps.core.records.facts.Fact;
import sps.core.records.facts.Index;
import sps.core.records.facts.KeptMatch;
import sps.core.records.facts.MatchSummary;
import sps.core.records.facts.Naming;
import sps.core.records.facts.PartySummary;
import sps.core.records.facts.People;
import sps.core.records.facts.Person;
import sps.core.records.facts.Step;
import sps.core.records.older.Importer;

/** The ledger while its folder is locked. */
public final class OpenLedger {
    /** Whoever plays often is named in this last stretch of the file, since a name is written again when it is older than a quarter of it. */
    private static final int RECENT_BYTES = 1 << 15;

    private final Ledger ledger;
    private final People people;
    private final Lines lines;

    /** Null unless it is open for writing. */
    private final @Nullable FileChannel channel;

    OpenLedger(Ledger ledger, Lines lines, @Nullable FileChannel channel) throws IOException {
        this.ledger = ledger;
        this.people = ledger.people;
        this.lines = lines;
        this.channel = channel;
        lines.requireFormat(Importer.KIND, Importer.FORMAT);
    }

    private Index index(boolean whole) throws IOException {
        Index index = ledger.index;
        if (index == null || !index.fits(lines, whole)) {
            index = new Index(people, whole ? 0 : lines.size() - RECENT_BYTES);
        }
        // One that a failure leaves half read is not used again.
        ledger.index = null;
        index.readOn(lines);
        ledger.index = index;
        return index;
    }

    /** Returns all that the ledger says. */
    public Index whole() throws IOException {
        return index(true);
    }

    Person named(String name) throws IOException {
        index(false);
        return follow(people.named(name));
    }

    /** Returns whoever somebody is now. Only for a stranger, and only once, does that read the whole ledger. */
    public Person follow(Person person) throws IOException {
        index(false);
        if (!person.isForgotten() && !person.now().isNamedSince(0)) {
            whole();
            if (!person.now().isNamedSince(0)) {
                people.findAgain(person.now());
            }
        }
        return person.now();
    }

    /** Returns the line that counts for a match; empty if there is none, or the match has been taken back. */
    public Optional<KeptMatch> match(long id) throws IOException {
        Optional<MatchSummary> found = whole().matches.find(id).filter(match -> match.rounds() > 0);
        return found.isEmpty() ? Optional.empty() : lineAt(found.get());
    }

    /** Returns a match's line, also if the ledger has been written anew since it was summed up; empty if it has gone. */
    public Optional<KeptMatch> lineOf(MatchSummary match) throws IOException {
        Optional<KeptMatch> there = lineAt(match);
        return there.isPresent() ? there : match(match.id());
    }

    private Optional<KeptMatch> lineAt(MatchSummary match) throws IOException {
        List<Fact> facts = Fact.in(lines.fieldsAt(match.offset()), people);
        return !facts.isEmpty() && facts.get(0) instanceof KeptMatch line && line.id() == match.id()
                ? Optional.of(line)
                : Optional.empty();
    }

    /** Returns a party's events from one on, and fails if the party is not there, or is not whole. */
    public List<Event> events(long party, int first) throws IOException {
        PartySummary stored = index(false).parties.get(party);
        stored = stored != null ? stored : whole().parties.get(party);
        if (stored == null || !stored.isWhole() || stored.offsets().length < first) {
            throw new IOException("The party's lines have gone, or are damaged");
        }
        List<Event> events = new ArrayList<>();
        for (int number = first; number < stored.offsets().length; number++) {
            for (Fact fact : Fact.in(lines.fieldsAt(stored.offsets()[number]), people)) {
                if (fact instanceof Step step) {
                    events.add(step.event());
                }
            }
        }
        return events;
    }

    /** Reads the games of the hall of fame without an index of all else, and returns a sentence for each damaged line. */
    public List<String> forEachFamous(Consumer<KeptMatch> reader) throws IOException {
        People own = new People();
        List<Line> damaged = new ArrayList<>();
        lines.forEach(line -> {
            boolean isOfNoUse = line.wreckage().isEmpty() && KeptMatch.isOutsideTheHall(line.fields());
            for (Fact fact : isOfNoUse ? List.<Fact>of() : Fact.in(line, own, damaged::add)) {
                if (fact instanceof Naming naming) {
                    own.take(naming, line.offset());
                } else if (fact instanceof KeptMatch game && game.fame() != null) {
                    reader.accept(game);
                }
            }
        });
        return warningsOf(damaged);
    }

    /** Words a sentence for each damaged line. */
    public List<String> warningsOf(List<Line> damaged) {
        return damaged.stream()
                .map(line -> "Line " + line.number() + " of " + ledger.file() + " is damaged, and "
                        + (line.fields().isEmpty() ? "was skipped." : "only its end could be read."))
                .toList();
    }

    /**
     * Adds a line, after any that say who its people are, and returns when it is on the disk. If it does not fit, as on a
     * full disk, nothing is added. It takes no longer as the file grows.
     */
    public Index append(List<? extends Fact> facts) throws IOException {
        Set<Person> concerned = new LinkedHashSet<>();
        for (Fact fact : facts) {
            for (Person person : fact.people()) {
                concerned.add(follow(person));
                concerned.add(person);
            }
        }
        FileChannel file = requireNonNull(channel);
        long size = file.size();
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        // A line that was cut off is closed first, or it would swallow the new one.
        out.write((size == 0 ? Importer.HEADER : lines.text(size - 1, 1).equals("\n") ? "" : "\n").getBytes(UTF_8));
        for (Person person : concerned) {
            if (!person.isNamedSince(size - RECENT_BYTES / 4)) {
                out.write(Fact.line(List.of(person.naming())));
            }
        }
        out.write(Fact.line(facts));
        ByteBuffer bytes = ByteBuffer.wrap(out.toByteArray());
        try {
            while (bytes.hasRemaining()) {
                file.write(bytes, size + bytes.position());
            }
            file.force(false);
        } catch (IOException e) {
            file.truncate(size);
            throw e;
        }
        return index(false);
    }

    /** Says whether it is open for writing. */
    public boolean canWrite() {
        return channel != null;
    }

    /** Writes the ledger anew without somebody, and says whether it held their name. Nothing more can be done with this object. */
    public boolean forget(String name) throws IOException {
        Forgetting forgetting = new Forgetting(name, whole(), people, lines);
        if (!forgetting.hasWork()) {
            return false;
        }
        Replacement.ofLedger(ledger.file(), out -> {
            forgetting.copyTheRest(out);
            requireNonNull(channel).close();
        });
        ledger.index = null;
        people.find(name).ifPresent(person -> people.take(new Naming(person, "", null), -1));
        return true;
    }
}
