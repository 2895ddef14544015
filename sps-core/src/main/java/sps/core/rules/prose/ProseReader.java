package sps.core.rules.prose;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import sps.core.rules.draft.Draft;
import sps.core.rules.draft.Refusal;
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
    private Order order;
    private @Nullable List<String> names;

    private ProseReader(String file, Order unstated) {
        order = unstated;
        List<Line> others = new ArrayList<>();
        // These two lines are taken first wherever they stand, since they decide how sentences are read.
        for (Line line : Line.allOf(file)) {
            if (Order.isStatedBy(line)) {
                order = order.after(line);
            } else {
                (ShapesLine.is(line.text()) ? shapesLines : others).add(line);
            }
        }
        body = Line.withoutBareNumbers(others);
    }

    /**
     * Returns a whole table, or refuses the file with the line and the cause.
     *
     * @param reversed whether to turn round every rule that is a guess
     */
    public static ReadTable read(String file, boolean reversed) {
        Order order = reversed ? Order.REVERSED : Order.GUESSED;
        String bare = Markup.withoutEmoji(file);
        if (bare.length() == file.length()) {
            return new ProseReader(file, order).table();
        }
        // Emoji are names or verbs where the file needs them, and otherwise ornaments.
        Optional<ReadTable> asTyped = attempt(() -> new ProseReader(file, order).table());
        if (asTyped.isPresent() && asTyped.get().draft().names().stream().noneMatch(ProseReader::isAllEmoji)) {
            return asTyped.get();
        }
        ProseReader plain = new ProseReader(bare, order);
        boolean keptItsWords = plain.body.stream()
                                .filter(line -> line.text().matches("\\S+ \\S+ .+"))
                                .count()
                        * 2
                > plain.body.size();
        return attempt(plain::table)
                .or(() -> asTyped)
                .orElseGet(() -> (keptItsWords ? plain : new ProseReader(file, order)).table());
    }

    /** Says whether these words, between two shapes, are known to mean that the first wins. */
    public static boolean isKnownWin(String verb) {
        return Verdict.of(verb) == Verdict.WIN;
    }

    private static boolean isAllEmoji(String name) {
        return Markup.withoutEmoji(name).isBlank();
    }

    private static Optional<ReadTable> attempt(Supplier<@Nullable ReadTable> form) {
        try {
            return Optional.ofNullable(form.get());
        } catch (Refusal | NotUnderstood doesNotFit) {
            return Optional.empty();
        }
    }

    private ReadTable table() {
        try {
            return plain(body).orElseGet(this::otherForm);
        } catch (NotUnderstood line) {
            throw line.refusal(names());
        }
    }

    private ReadTable otherForm() {
        Lexer.requireFewTokens(body);
        Columns.refuseGrid(body);
        ReadTable reading = declared();
        if (Columns.read(body, reading)) {
            return whole(reading, body);
        }
        List<Line> rules = Titles.dropFrom(body, new Lexer(names()));
        Optional<ReadTable> plain = rules.size() < body.size() ? plain(rules) : Optional.empty();
        try {
            return plain.orElseGet(() -> sentences(rules, reading));
        } catch (Refusal | NotUnderstood refused) {
            if (shapesLines.isEmpty()) {
                new ShapeFinder(rules.isEmpty() ? body : rules).requireNoPairOfWords();
            }
            throw refused;
        }
    }

    private List<String> names() {
        if (names == null) {
            names = shapesLines.isEmpty()
                    ? new ShapeFinder(body).names()
                    : declared().draft().names();
        }
        return names;
    }

    private ReadTable sentences(List<Line> lines, ReadTable reading) {
        List<String> shapes = shapesLines.isEmpty() ? discover(lines) : names();
        Clauses.read(Passages.of(lines, new Lexer(shapes)), shapes, reading);
        return whole(reading, lines);
    }

    private List<String> discover(List<Line> lines) {
        ShapeFinder finder = new ShapeFinder(lines).withThoseThatOnlyOpen();
        if (finder.names().size() < Draft.FEWEST_SHAPES || finder.names().size() > 2 * Draft.MOST_SHAPES) {
            // This is nothing like a table, so the plainest reading says best what is wrong.
            List<Line> all = lines.isEmpty() ? body : lines;
            ReadTable reading = new ReadTable(order);
            PlainForm.read(all, reading);
            return whole(reading, all).draft().names();
        }
        finder.requireNamesOfOneWord();
        finder.requireNoInseparableWords();
        return finder.names();
    }

    private Optional<ReadTable> plain(List<Line> lines) {
        return attempt(() -> {
            ReadTable reading = declared();
            List<Sentence> sentences = PlainForm.read(lines, reading);
            reading.requireAgreement();
            reading.draft().requireWhole();
            return PlainForm.hidesMore(sentences, reading.draft()) ? null : reading;
        });
    }

    private ReadTable declared() {
        ReadTable reading = new ReadTable(order);
        for (Line line : shapesLines) {
            try {
                ShapesLine.read(line.text()).forEach(shape -> reading.draft().declare(shape.name(), shape.key()));
            } catch (Refusal unfit) {
                throw line.fault(unfit);
            }
        }
        return reading;
    }

    private ReadTable whole(ReadTable reading, List<Line> lines) {
        reading.requireAgreement();
        try {
            reading.draft().requireWhole();
            return reading;
        } catch (Refusal complaint) {
            Misspellings.blame(complaint, lines, reading.draft());
            if (shapesLines.isEmpty()) {
                reading.requireRealShapes();
            }
            boolean mayBeBackwards = String.valueOf(complaint.getMessage()).contains("unbeatable")
                    && reading.guesses().stream().anyMatch(guess -> guess.kind() == Sentence.Kind.WIN);
            throw mayBeBackwards
                    ? new Refusal(complaint.getMessage()
                            + " If the rules name the loser first, add the line 'order: loser first'.")
                    : complaint;
        }
    }
}
