package sps.core.records.older;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import sps.core.internal.ControlCharacters;
import sps.core.internal.Names;
import sps.core.records.facts.Fact;
import sps.core.records.facts.Naming;
import sps.core.records.facts.People;
import sps.core.records.facts.Person;

/** Gives a number to each name in the old files, having finished any renaming that was cut short. */
final class OldNames {
    /** A name as it was last written. */
    private record Spelling(String name, long time) {}

    private final People people;
    private final OutputStream out;
    private final List<List<String>> renamings = new ArrayList<>();
    private final Map<String, Person> byText = new HashMap<>();
    private final Map<Person, Spelling> spellings = new HashMap<>();
    private final Set<Person> mentioned = new LinkedHashSet<>();
    private final Map<Person, Person> merged = new HashMap<>();

    OldNames(Path folder, People people, OutputStream out) throws IOException {
        this.people = people;
        this.out = out;
        OldFile.RENAMING.read(folder, out, line -> renamings.add(line.fields()));
    }

    /** Returns a name as it is once the renamings are finished. */
    String renamed(String text) {
        String name = ControlCharacters.mask(text);
        for (List<String> renaming : renamings) {
            name = !name.isEmpty() && Names.key(name).equals(Names.key(renaming.get(0))) ? renaming.get(1) : name;
        }
        return name;
    }

    /** Returns the person of a name that was written at some time. An empty one is somebody who has been forgotten. */
    Person person(String text, long time) {
        if (text.isEmpty()) {
            return Person.NOBODY;
        }
        Person person = byText.computeIfAbsent(text, first -> people.named(renamed(first)));
        Spelling last = spellings.get(person);
        if (!person.isNamedSince(0) && (last == null || last.time() < time)) {
            spellings.put(person, new Spelling(renamed(text), time));
        }
        return person;
    }

    /** Returns a guest, with a number of their own even if they have been forgotten, or merged with one of the others. */
    Person guest(String text, List<Person> others) {
        Person person = person(text, 0);
        if (!text.isEmpty() && !others.contains(person)) {
            return person;
        }
        Person own = people.create("");
        merged.put(own, text.isEmpty() ? null : person);
        return own;
    }

    void write(Fact fact) throws IOException {
        mentioned.addAll(fact.people());
        out.write(Fact.line(List.of(fact)));
    }

    /** They come last, where whoever sits down next is looked for first. */
    void writeTheNames() throws IOException {
        for (Person person : mentioned) {
            Spelling last = spellings.get(person);
            out.write(Fact.line(
                    List.of(new Naming(person, last == null ? person.name() : last.name(), merged.get(person)))));
        }
    }
}
