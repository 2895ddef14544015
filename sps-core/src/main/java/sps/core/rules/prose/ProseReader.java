package sps.core.rules.prose;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import sps.core.internal.Words;
import sps.core.rules.InvalidInputException;
import sps.core.rules.draft.Draft;
import sps.core.rules.draft.Sentence;
import sps.core.rules.stored.ShapesLine;

/**
 * Reads a rule file in the first form that fits: {@link PlainForm}, {@link Columns}, or free
 * sentences. For those, {@link ShapeFinder} finds the shapes, {@link Titles} are dropped, and {@link Clauses} reads the
 * {@link Passages} that are left.
 */
public final class ProseReader {
    private final List<Line> shapesLines = new ArrayList<>();
    private final List<Line> body;

    private ProseReader(String file) {
        List<Line> others = new ArrayList<>();
        // The shapes line is taken first wherever it stands, since it decides how sentences split.
        for (Line line : Line.allOf(file)) {
            (ShapesLine.is(line.text()) ? shapesLines : others).add(line);
        }
        body = Line.withoutBareNumbers(others);
    }

    /** Returns a whole table, or refuses the file with the line and the cause. */
    public static Draft read(String file) {
        return new ProseReader(file).anyForm();
    }

    private Draft anyForm() {
        Optional<Draft> plain = plain(body);
        if (plain.isPresent()) {
            return plain.get();
        }
        Columns.refuseGrid(body);
        refuseResults();
        Draft draft = declared();
        return Columns.read(body, draft) ? whole(draft, body) : belowTitles(draft);
    }

    /** In "Rock - Paper: Paper wins", the last word would pass for a shape. */
    private void refuseResults() {
        List<Line> results = body.stream()
                .filter(line -> Words.fold(line.text()).endsWith(" wins"))
                .toList();
        if (results.size() > 1) {
            throw results.get(0).fault(Verdict.unclear(results.get(0).text()));
        }
    }

    private Draft belowTitles(Draft draft) {
        List<String> names = shapesLines.isEmpty() ? new ShapeFinder(body).names() : draft.names();
        List<Line> rules = Titles.dropFrom(body, new Lexer(names));
        Optional<Draft> plain = rules.size() < body.size() ? plain(rules) : Optional.empty();
        return plain.orElseGet(() -> sentences(rules, draft));
    }

    private Draft sentences(List<Line> lines, Draft draft) {
        List<String> names = shapesLines.isEmpty() ? discover(lines) : draft.names();
        Clauses.read(Passages.of(lines, new Lexer(names)), names, draft);
        return whole(draft, lines);
    }

    private List<String> discover(List<Line> lines) {
        ShapeFinder cast = new ShapeFinder(lines).withThoseThatOnlyOpen();
        if (cast.names().size() < Draft.FEWEST_SHAPES || cast.names().size() > 2 * Draft.MOST_SHAPES) {
            // This is nothing like a table, so the plainest reading says best what is wrong.
            List<Line> all = lines.isEmpty() ? body : lines;
            Draft draft = new Draft();
            PlainForm.read(all, draft);
            return whole(draft, all).names();
        }
        cast.requireNamesOfOneWord();
        return cast.names();
    }

    private Optional<Draft> plain(List<Line> lines) {
        try {
            Draft draft = declared();
            List<Sentence> sentences = PlainForm.read(lines, draft);
            draft.requireWhole();
            return PlainForm.hidesMore(sentences, draft) ? Optional.empty() : Optional.of(draft);
        } catch (InvalidInputException notPlain) {
            return Optional.empty();
        }
    }

    private Draft declared() {
        Draft draft = new Draft();
        shapesLines.forEach(line -> line.blame(
                () -> ShapesLine.read(line.text()).forEach(shape -> draft.declare(shape.name(), shape.key()))));
        return draft;
    }

    private static Draft whole(Draft draft, List<Line> lines) {
        try {
            draft.requireWhole();
            return draft;
        } catch (InvalidInputException complaint) {
            throw Misspellings.explain(complaint, lines, draft);
        }
    }
}
