package sps.core.rules.prose;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import sps.core.rules.prose.Token.Kind;

/**
 * Finds the words that stand where the grammar needs a shape, in a file that does not list them. It may find too many,
 * since {@link Roles} refuses any that does not both win and lose. The patterns are in the letters of {@link Kind}.
 */
final class ShapeFinder {
    /** A sentence's subject and the start of its verb, or all of the verb in "Owl,loses to,Moth". */
    private static final String START = "(?:^|\\.)[,&b:a]*+w(?:,[wast]++(?=,)|[,&b:]*+[wst])(?![,:]*+(?:\\.|$))";

    /** A later word that ends a clause. A or E may be one. */
    private static final Pattern ENDING = Pattern.compile(START + "|(w(?=[&b])|[wa&b](?=,|:*+(?:\\.|$)))");

    /** A word that opens a clause, or stands before "- Beats:". */
    private static final Pattern OPENING = Pattern.compile("(?<![wstr])([wa&b])(?=[wastr]|(?<=^.)[,&:]++[^.])");

    /** It ends one rule and opens the next: "Fox &gt; Mayor &gt; Hunter", or "Mayor, who fines". */
    private static final Pattern LINK = Pattern.compile("((?<=sa?)w(?=w?s)|w(?=,?r))");

    private static final Pattern FIRST_WORD = Pattern.compile("(?:^|\\.)[,&b:a]*+(w)");
    private static final Pattern LAST_WORD = Pattern.compile("(w)(?=[,&:]*+(?:\\.|$))");

    private ShapeFinder() {}

    /** Lists the words that end a clause, and open or end another. The words of a title do not. */
    static List<String> recurring(List<Passage> lines, Lexer lexer) {
        Map<String, List<Token>> seen = new HashMap<>();
        Set<String> ends = new LinkedHashSet<>();
        List<String> emoji = new ArrayList<>();
        ShapeNames none = new ShapeNames(List.of(), lexer);
        for (Passage line : lines) {
            List<Token> tokens = line.with(none).tokens();
            line.tokens().stream().filter(token -> token.kind() == Kind.EMOJI).forEach(one -> emoji.add(one.text()));
            List<Token> links = found(LINK, tokens);
            // The nose of "claws Dog's nose" is no shape.
            List<Token> endings = found(ENDING, tokens).stream()
                    .filter(end -> !line.line().text().startsWith("'s ", end.start() - 3))
                    .filter(end -> end.kind() == Kind.WORD || end.key().length() == 1)
                    .toList();
            Stream.concat(links.stream(), endings.stream()).forEach(end -> ends.add(end.key()));
            Stream.of(found(OPENING, tokens), links, links, endings)
                    .flatMap(List::stream)
                    .forEach(word -> seen.computeIfAbsent(word.key(), key -> new ArrayList<>())
                            .add(word));
        }
        // Two titles may share this word.
        ends.remove("rules");
        List<String> words = ends.stream()
                .map(key -> seen.getOrDefault(key, List.of()))
                .filter(times ->
                        times.size() > 1 && times.get(0).stems().stream().noneMatch(ends::contains))
                .map(times -> times.get(0).text())
                .toList();
        // Emoji are ornaments, unless the file has nothing else for shapes.
        return words.size() < 2 && !emoji.isEmpty() ? emoji : words;
    }

    /** Adds the first and last word of each sentence. Below a heading, the first is a verb. */
    static ShapeNames all(List<Passage> lines, ShapeNames recurring, Lexer lexer) {
        List<String> names = new ArrayList<>(recurring.all());
        boolean belowAHeading = false;
        for (int i = 0; i < lines.size() && !belowAHeading; i++) {
            List<Token> tokens = lines.get(i).with(recurring).tokens();
            found(FIRST_WORD, tokens).forEach(word -> names.add(word.text()));
            belowAHeading = Token.kinds(tokens).matches("[,:a]*+[Nw][,:]*+");
        }
        ShapeNames opening = new ShapeNames(names, lexer);
        lines.forEach(line -> found(LAST_WORD, line.with(opening).tokens()).forEach(word -> names.add(word.text())));
        return new ShapeNames(names, lexer);
    }

    private static List<Token> found(Pattern pattern, List<Token> tokens) {
        return pattern.matcher(Token.kinds(tokens))
                .results()
                .filter(word -> word.start(1) >= 0)
                .map(word -> tokens.get(word.start(1)))
                .toList();
    }
}
