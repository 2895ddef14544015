package sps.core.rules.prose;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import sps.core.internal.Words;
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
    /** Refuses a file in another encoding. */
    public static final String NOT_UTF_8 =
            "It is not text in UTF-8. Open it, choose Save As, and pick UTF-8, or in a spreadsheet CSV UTF-8.";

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
        if (file.indexOf(0) >= 0) {
            throw new Refusal(NOT_UTF_8);
        }
        Order order = reversed ? Order.REVERSED : Order.GUESSED;
        ProseReader typed = new ProseReader(file, order);
        return Markup.hasEmoji(file)
                ? typed.withEmoji(new ProseReader(Markup.withoutEmoji(file), order))
                : typed.table();
    }

    /** Emoji are ornaments, unless they are in the shapes line or a plain rule's verb, or the file needs them. */
    private ReadTable withEmoji(ProseReader bare) {
        Optional<ReadTable> meant = shapesLines.stream().anyMatch(line -> Markup.hasEmoji(line.text()))
                ? attempt(this::table)
                : plain(body).filter(read -> read.draft().names().stream().noneMatch(Markup::hasEmoji));
        long keptTheirWords = bare.body.stream()
                .filter(line -> line.text().matches("\\S+ \\S+ .+"))
                .count();
        return meant.or(() -> attempt(bare::table))
                .or(() -> attempt(this::table).filter(bare::hasItsShapesIn))
                .orElseGet(() -> (2 * keptTheirWords > bare.body.size() ? bare : this).table());
    }

    /** A slip in "🦉 Owl beats Frog 🐸" must not leave the emoji as the shapes, and all the rest as a verb. */
    private boolean hasItsShapesIn(ReadTable other) {
        String all = Words.fold(String.join(" ", other.draft().names()));
        return new ShapeFinder(body).names().stream().map(Words::fold).allMatch(all::contains);
    }

    /** Says whether these words, between two shapes, are known to mean that the first wins. */
    public static boolean isKnownWin(String verb) {
        return Verdict.of(verb) == Verdict.WIN;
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
        ReadTable reading = new ReadTable(order, shapesLines);
        Optional<List<Line>> afterTable = Columns.read(body, reading);
        if (afterTable.isPresent()) {
            names = reading.draft().names();
            List<List<Token>> rest = Passages.of(afterTable.get(), new Lexer(names));
            return Clauses.read(rest.stream().filter(Titles::isARuleAfterATable).toList(), names, reading);
        }
        List<Line> rules = Titles.dropFrom(body, new Lexer(names()));
        Optional<ReadTable> plain = rules.size() < body.size() ? plain(rules) : Optional.empty();
        return plain.orElseGet(() -> {
            List<String> shapes = shapesLines.isEmpty() ? discover(rules) : names();
            return Clauses.read(Passages.of(rules, new Lexer(shapes)), shapes, reading);
        });
    }

    private List<String> names() {
        if (names == null) {
            names = shapesLines.isEmpty()
                    ? new ShapeFinder(body).names()
                    : new ReadTable(order, shapesLines).draft().names();
        }
        return names;
    }

    private List<String> discover(List<Line> lines) {
        List<Line> all = lines.isEmpty() ? body : lines;
        ShapeFinder finder = new ShapeFinder(all).withThoseThatOnlyOpen();
        finder.requireNamesOfOneWord();
        if (finder.names().size() < Draft.FEWEST_SHAPES || finder.names().size() > 2 * Draft.MOST_SHAPES) {
            // This is nothing like a table, so the plainest reading says best what is wrong.
            ReadTable reading = new ReadTable(order, List.of());
            PlainForm.read(all, reading);
            return reading.whole().draft().names();
        }
        return finder.names();
    }

    private Optional<ReadTable> plain(List<Line> lines) {
        return attempt(() -> {
            ReadTable reading = new ReadTable(order, shapesLines);
            List<Sentence> sentences = PlainForm.read(lines, reading);
            return PlainForm.hidesMore(sentences, reading.whole().draft()) ? null : reading;
        });
    }
}
