package sps.core.rules.prose;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import sps.core.rules.prose.Token.Kind;

/**
 * Finds the words that stand where the grammar needs a shape, in a file that does not list them. It may find too many,
 * since {@link Roles} refuses any that does not both win and lose. The patterns are in the letters of {@link Kind}.
 */
final class ShapeFinder {
    /** A sentence's subject and the start of its verb, or all of the verb in "Owl,loses to,Moth". */
    private static final String START = "(?:^|\\.)[,&b:a]*+w(?:,[wast]++(?=,)|[,&b:]*+[wst])(?![,:]*+(?:\\.|$))";

    /** A later word that ends a clause. A small word may be one. */
    private static final Pattern ENDING = Pattern.compile(START + "|(w(?=[&b])|[wa&btr](?=,|:*+(?:\\.|$)))");

    /** A word that opens a clause, or stands before "- Beats:". */
    private static final Pattern OPENING = Pattern.compile("(?<![wstr])([wa&btr])(?=[wastr]|(?<=^.)[,&:]++[^.])");

    /** It ends one rule and opens the next: "Fox &gt; Mayor &gt; Hunter", or "Mayor, who fines". */
    private static final Pattern LINK = Pattern.compile("((?<=sa?)w(?=w?s)|w(?=,?r))");

    private static final Pattern EMOJI = Pattern.compile("(e)");
    private static final Pattern FIRST = Pattern.compile("^(.)");
    private static final Pattern HEADING = Pattern.compile("^[,:a]*+([Nw])[,:]*+$");
    private static final Pattern FIRST_WORD = Pattern.compile("(?:^|\\.)[,&b:a]*+(w)");
    private static final Pattern LAST_WORD = Pattern.compile("(w)(?=[,&:]*+(?:\\.|$))");

    private final Lexer lexer;

    /** Where each pattern finds its words, by the kinds of a line. A large table has few forms of line. */
    private final Map<Pattern, Map<String, int[]>> places = new HashMap<>();

    ShapeFinder(Lexer lexer) {
        this.lexer = lexer;
    }

    /** Lists the words that end a clause, and open or end another. The words of a title do not. */
    List<String> recurring(List<Passage> lines) {
        Map<String, List<Token>> seen = new LinkedHashMap<>();
        Set<String> ends = new HashSet<>();
        Set<String> firsts = new HashSet<>();
        List<String> emoji = new ArrayList<>();
        ShapeNames none = new ShapeNames(List.of(), lexer);
        for (Passage typed : lines) {
            Passage line = typed.with(none);
            found(EMOJI, typed).forEach(one -> emoji.add(one.text()));
            found(FIRST, line).forEach(first -> firsts.add(first.key()));
            List<Token> links = found(LINK, line);
            List<Token> endings = found(ENDING, line);
            // The nose of "claws Dog's nose" is no shape, and two titles may end in "rules".
            endings.removeIf(end -> line.line().text().startsWith("'s ", end.start() - 3)
                    || end.key().equals("rules"));
            endings.addAll(links);
            endings.forEach(end -> ends.add(end.key()));
            for (List<Token> words : List.of(found(OPENING, line), links, endings)) {
                words.forEach(word -> seen.computeIfAbsent(word.key(), key -> new ArrayList<>())
                        .add(word));
            }
        }
        List<String> words = new ArrayList<>();
        seen.forEach((key, times) -> {
            Token word = times.get(0);
            // A plural, or a small word such as Die, is a shape of its own only if it also opens a line.
            boolean isPlain = key.length() == 1
                    || (word.kind() == Kind.WORD && word.stems().stream().noneMatch(ends::contains));
            if (times.size() > 1 && ends.contains(key) && (isPlain || firsts.contains(key))) {
                words.add(word.text());
            }
        });
        // Emoji are ornaments, unless the file has nothing else for shapes.
        return words.size() < 2 && !emoji.isEmpty() ? emoji : words;
    }

    /** Adds the first and last word of each sentence. Below a heading, the first is a verb. */
    ShapeNames all(List<Passage> lines, ShapeNames recurring) {
        List<String> names = new ArrayList<>(recurring.all);
        List<Passage> unfinished = new ArrayList<>();
        boolean belowAHeading = false;
        for (Passage typed : lines) {
            Passage line = typed.with(recurring);
            if (!belowAHeading) {
                found(FIRST_WORD, line).forEach(word -> names.add(word.text()));
                belowAHeading = !found(HEADING, line).isEmpty();
            }
            unfinished.addAll(found(LAST_WORD, line).isEmpty() ? List.of() : List.of(typed));
        }
        // A last word may be the plural or the possessive of a first one.
        ShapeNames opening = new ShapeNames(names, lexer);
        unfinished.forEach(line -> found(LAST_WORD, line.with(opening)).forEach(word -> names.add(word.text())));
        return new ShapeNames(names, lexer);
    }

    /** Lists the words that a pattern's group takes. */
    private List<Token> found(Pattern pattern, Passage line) {
        Map<String, int[]> known = places.computeIfAbsent(pattern, unused -> new HashMap<>());
        List<Token> words = new ArrayList<>();
        for (int at : known.computeIfAbsent(line.kinds(), kinds -> placesOf(pattern, kinds))) {
            words.add(line.tokens().get(at));
        }
        return words;
    }

    private static int[] placesOf(Pattern pattern, String kinds) {
        IntStream starts = pattern.matcher(kinds).results().mapToInt(word -> word.start(1));
        return starts.filter(at -> at >= 0).toArray();
    }
}
