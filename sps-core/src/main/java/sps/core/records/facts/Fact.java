package sps.core.records.facts;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import sps.core.records.disk.Line;
import sps.core.records.disk.Lines;

/** What a line of the ledger says. A line holds one fact, or a match and then the step of its party. */
public sealed interface Fact permits Naming, KeptMatch, Step, Dismissal {
    /** Returns its fields, of which the first is its kind and the last is not empty. */
    List<String> fields();

    /** Lists those whom it knows only by their numbers. */
    default List<Person> people() {
        return List.of();
    }

    /** Returns the bytes of a line. */
    static byte[] line(List<? extends Fact> facts) {
        List<String> fields = new ArrayList<>();
        facts.forEach(fact -> fields.addAll(fact.fields()));
        return Line.of(fields);
    }

    /** Reads a line's facts; none if its fields make no sense. Later releases may add fields at the end. */
    static List<Fact> in(List<String> fields, People people) {
        try {
            return switch (fields.isEmpty() ? "" : fields.get(0)) {
                case Naming.KIND -> List.of(Naming.parse(fields, people));
                case Dismissal.KIND -> List.of(new Dismissal(id(fields.get(1))));
                case Step.KIND -> List.of(Step.parse(fields, people));
                case KeptMatch.KIND -> {
                    List<String> rest = fields.subList(KeptMatch.FIELDS, fields.size());
                    yield rest.indexOf(Step.KIND) == 0
                            ? List.of(KeptMatch.parse(fields, people), Step.parse(rest, people))
                            : List.of(KeptMatch.parse(fields, people));
                }
                default -> List.of();
            };
        } catch (IllegalArgumentException | IndexOutOfBoundsException notOurs) {
            return List.of();
        }
    }

    /** Reads them likewise, and hands the line to {@code damaged} if it holds wreckage or makes no sense. */
    static List<Fact> in(Line line, People people, Lines.Reader damaged) throws IOException {
        List<Fact> facts = in(line.fields(), people);
        if (facts.isEmpty() && !line.fields().isEmpty()) {
            damaged.read(line.senseless());
        } else if (!line.wreckage().isEmpty()) {
            damaged.read(line);
        }
        return facts;
    }

    /** Writes the id of a match or a party, or a person's number. */
    static String digits(long id) {
        return HexFormat.of().toHexDigits(id);
    }

    /** Reads one, or throws {@link IllegalArgumentException}. */
    static long id(String digits) {
        return HexFormat.fromHexDigitsToLong(digits);
    }
}
