package sps.core.records.ledger;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import sps.core.internal.Names;
import sps.core.records.disk.Line;
import sps.core.records.disk.Lines;
import sps.core.records.facts.Fact;
import sps.core.records.facts.Index;
import sps.core.records.facts.KeptMatch;
import sps.core.records.facts.Naming;
import sps.core.records.facts.People;
import sps.core.records.facts.Person;
import sps.core.records.older.Importer;

/** Copies the ledger without one person. Their duels and parties stay for the others, under a number that has no name. */
final class Forgetting {
    private final People people;
    private final Lines lines;
    private final @Nullable Person person;
    private final List<Line> damaged;

    /** The keys of all the names that they have had. */
    private final Set<String> keys = new HashSet<>();

    Forgetting(String name, Index whole, People people, Lines lines) throws IOException {
        this.people = people;
        this.lines = lines;
        this.person = people.find(name).orElse(null);
        this.damaged = whole.damaged;
        keys.add(Names.key(name));
        if (!damaged.isEmpty()) {
            lines.forEach(line -> {
                for (Fact fact : Fact.in(line.fields(), people)) {
                    if (fact instanceof Naming naming && isTheirs(naming.person())) {
                        keys.add(Names.key(naming.name()));
                    }
                }
            });
        }
        keys.remove("");
    }

    boolean hasWork() {
        return person != null || damaged.stream().anyMatch(this::holdsAName);
    }

    private boolean isTheirs(Person number) {
        return number.now().equals(person);
    }

    void copyTheRest(OutputStream out) throws IOException {
        out.write(Importer.HEADER.getBytes(UTF_8));
        lines.forEach(line -> {
            List<Fact> facts = Fact.in(line, people, wreck -> {
                if (!holdsAName(wreck)) {
                    wreck.copyWreckage(out);
                }
            });
            if (!facts.isEmpty() && !goes(facts.get(0))) {
                out.write(Line.of(line.fields()));
            } else if (facts.size() > 1) {
                out.write(Fact.line(facts.subList(1, facts.size())));
            }
        });
        if (person != null) {
            out.write(Fact.line(List.of(new Naming(person, "", null))));
        }
    }

    private boolean goes(Fact fact) {
        if (fact instanceof KeptMatch match) {
            return match.people().stream().anyMatch(this::isTheirs)
                    && match.people().stream().allMatch(one -> isTheirs(one) || one.isForgotten());
        }
        return fact instanceof Naming naming
                && isTheirs(naming.person())
                && !naming.name().isEmpty();
    }

    /** Each byte as a character is what an editor meant that saved the line in a Western code page. */
    private boolean holdsAName(Line line) {
        return Stream.of(line.wreckage(), new String(line.wreckage().getBytes(ISO_8859_1), UTF_8))
                .map(Names::key)
                .anyMatch(text -> keys.stream().anyMatch(key -> isIn(text, key)));
    }

    /** A line may have been cut off within the name. A word beside a comma is a shape in a round. */
    private static boolean isIn(String text, String key) {
        String lastCell = text.substring(text.lastIndexOf('\t') + 1).replace("\uFFFD", "");
        return (!lastCell.isEmpty() && key.startsWith(lastCell))
                || Pattern.compile("(?<![\\p{L}\\p{N}\\p{M},])" + Pattern.quote(key) + "(?![\\p{L}\\p{N}\\p{M},])")
                        .matcher(text)
                        .find();
    }
}
