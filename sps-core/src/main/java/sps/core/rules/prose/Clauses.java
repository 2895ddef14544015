package sps.core.rules.prose;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import sps.core.rules.draft.Refusal;
import sps.core.rules.draft.Sentence;
import sps.core.rules.prose.Token.Kind;

/**
 * Reads a {@link Passage} by the grammar, and refuses it if a token is left over. The grammar is the patterns below,
 * which are written in the letters of {@link Kind}.
 *
 * <pre>
 * passage  = HEADING | { sentence }
 * sentence = SUBJECTS TIE END | [ SUBJECTS ] FIRST_RULE { more } END
 * more     = LINK RULE | CLAUSE RULE | ITEM | SEQUEL RULE
 * </pre>
 *
 * <p>A verb is any words at all, even names, as in "brings rain to rust". Its {@link Meaning} says if they are known.
 */
final class Clauses {
    private static final String JOINT = "[,&b:]";
    private static final String WORD = "[wastr]";

    /** A shape, or the last of several that nothing joins or chains. The others are part of its verb. */
    private static final String OBJECT = "N(?:(?!r|" + WORD + "*sa*N)" + WORD + "*+N)*+";

    /** "Owl:", which is the subject of the lines below it that have none. */
    private static final Pattern HEADING = Pattern.compile("[,:a]*+N[,:]*+$");

    /** "The Owl and the Frog". */
    private static final Pattern SUBJECTS = Pattern.compile("[,&b:a]*+N(?:[,&]++a*+N)*+");

    private static final Pattern TIE = Pattern.compile("t(?=[,:]*+(?:\\.|$))");

    /** "beats Frog". Only a sentence's first verb may hold a comma, or end in "and". */
    private static final Pattern FIRST_RULE = Pattern.compile("[^N.]*+" + OBJECT);

    private static final Pattern RULE = Pattern.compile("[^N.,]*+(?<![&b])" + OBJECT);

    /** Before "&gt; Moth" or "which beats Moth", whose subject is the last shape. */
    private static final Pattern LINK = Pattern.compile(JOINT + "*+r|(?=" + WORD + "*sa*N)");

    /** ", and Frog", before a verb of its own. */
    private static final Pattern CLAUSE = Pattern.compile(JOINT + "++a*+N(?=" + WORD + "*+N)");

    /** ", and Moth", which shares the last verb. */
    private static final Pattern ITEM = Pattern.compile("[,&]++a*+N");

    /** Before ", but loses to Moth", which shares the last subject. */
    private static final Pattern SEQUEL = Pattern.compile(JOINT + "++(?!a*+N)");

    private static final Pattern END = Pattern.compile("[,&:]*+(?:\\.++|$)");

    private static final Pattern STRAY = Pattern.compile("[^N.,:][^N.,]*+");
    private static final Predicate<Token> ARTICLE = token -> token.kind() == Kind.ARTICLE;
    private static final Set<String> ENGLISH = Set.of("the", "a", "an");

    private final Passage passage;
    private final List<Token> tokens;
    private final String kinds;
    private final ShapeNames names;
    private final ReadTable table;

    /** The tokens that were taken last, and the first that has not been. */
    private List<Token> taken = List.of();

    private int at;
    private List<String> subjects = List.of();
    private List<Token> verb = List.of();
    private Meaning meaning = Meaning.WIN;

    private Clauses(Passage passage, ShapeNames names, ReadTable table) {
        this.passage = passage;
        this.tokens = passage.tokens();
        this.kinds = passage.kinds();
        this.names = names;
        this.table = table;
    }

    static void read(List<Passage> lines, ShapeNames names, ReadTable table) {
        List<String> heading = List.of();
        for (Passage line : lines) {
            heading = new Clauses(line.with(names), names, table).passage(heading);
        }
    }

    /** Returns the heading that is in force afterwards, if any. */
    private List<String> passage(List<String> above) {
        if (passage.winner().isEmpty() && take(HEADING)) {
            table.roles.mention(passage.line(), namesIn(taken).get(0));
            return namesIn(taken);
        }
        if (kinds.startsWith(".") || (!(passage.aside() + passage.winner()).isEmpty() && kinds.matches("[,:]*"))) {
            throw leftOver();
        }
        List<String> heading = above;
        while (at < tokens.size() && !take(END)) {
            heading = take(SUBJECTS) ? List.of() : heading;
            subjects = heading.isEmpty() ? namesIn(taken) : heading;
            sentence();
        }
        return heading;
    }

    private void sentence() {
        if (subjects.size() > 1 && take(TIE)) {
            for (int one = 1; one < subjects.size(); one++) {
                for (String other : subjects.subList(0, one)) {
                    table.add(new Said(passage, Sentence.tie(other, subjects.get(one)), Meaning.TIE, List.of(), ""));
                }
            }
        } else {
            rule(FIRST_RULE);
        }
        while (!take(END)) {
            String last = tokens.get(at - 1).text();
            if (take(LINK) || take(CLAUSE)) {
                subjects = namesIn(taken).isEmpty() ? List.of(last) : namesIn(taken);
                rule(RULE);
            } else if (take(ITEM)) {
                // The verb carries over, with the item's own article.
                verb = new ArrayList<>(withoutLast(verb, ARTICLE));
                taken.stream().filter(ARTICLE).forEach(verb::add);
                say("");
            } else if (take(SEQUEL)) {
                rule(RULE);
            } else {
                throw leftOver();
            }
        }
    }

    private void rule(Pattern form) {
        boolean followsTheFirstToken = at == 1;
        if (subjects.isEmpty() || !take(form)) {
            throw leftOver();
        }
        List<Token> between =
                withoutLast(taken.subList(0, taken.size() - 1), ARTICLE.and(token -> ENGLISH.contains(token.key())));
        String earlier = meaning.putsTheLoserFirst() ? lastKey(verb) : "";
        verb = bare(between);
        String words = Token.text(verb);
        meaning = switch (lastKey(between)) {
            // A label of several words that are not known may be advice, as "Destroy using:" is.
            case ":", "：" ->
                words.contains(" ") && Meaning.of(words).isGuess() ? Meaning.UNCLEAR : Meaning.ofLabel(words);
            case "-", "–", "—" -> Meaning.ofLabel(words);
            default -> table.meaning(words);
        };
        if (meaning == Meaning.UNKNOWN && !earlier.isEmpty() && earlier.equals(lastKey(verb))) {
            // As in "is cut by Saw and dented by Rock", where the second verb leans on the first.
            meaning = Meaning.LIKELY_LOSS;
        }
        String text = passage.line().text();
        int objectStart = tokens.get(at - 1).start();
        say(followsTheFirstToken ? text.substring(tokens.get(0).end(), objectStart) : "");
    }

    /** Sets the subjects against the shape that was taken last. Where only marks or emoji part them, those are the verb. */
    private void say(String typed) {
        Token object = tokens.get(at - 1);
        String words = verb.isEmpty() ? typed.strip() : Token.text(verb);
        if (words.isEmpty()) {
            throw NotUnderstood.leftOver(passage.line(), verb, names.all);
        }
        boolean endsItsLine = object.end() == passage.line().text().length();
        boolean isPlain = tokens.get(0).start() == 0 && typed.startsWith(" ") && typed.endsWith(" ") && endsItsLine;
        for (String subject : subjects) {
            // As in "Owl + Frog = Frog". The table has words of its own for "Owl beats Owl".
            Meaning said = subject.equals(object.text()) && typed.isEmpty() ? Meaning.UNCLEAR : meaning;
            Sentence rule = Sentence.win(subject, words, object.text());
            table.add(new Said(passage, rule, said, namesIn(verb), isPlain ? typed.strip() : ""));
        }
    }

    private boolean take(Pattern form) {
        Matcher found = form.matcher(kinds).region(at, kinds.length());
        boolean fits = found.lookingAt();
        taken = tokens.subList(at, fits ? found.end() : at);
        at += taken.size();
        return fits;
    }

    /** Leaves out the marks at both ends of a verb. */
    private static List<Token> bare(List<Token> some) {
        Predicate<Token> mark = token -> token.kind() == Kind.MARK || token.kind() == Kind.COMMA;
        return withoutLast(some, mark).stream().dropWhile(mark).toList();
    }

    private static List<Token> withoutLast(List<Token> some, Predicate<Token> unwanted) {
        int end = some.size();
        while (end > 0 && unwanted.test(some.get(end - 1))) {
            end--;
        }
        return some.subList(0, end);
    }

    private static String lastKey(List<Token> some) {
        return some.isEmpty() ? "" : some.get(some.size() - 1).key();
    }

    private static List<String> namesIn(List<Token> some) {
        return some.stream().filter(Token::isName).map(Token::text).distinct().toList();
    }

    /** Names the words up to the next shape or comma. */
    private Refusal leftOver() {
        Matcher stray = STRAY.matcher(kinds);
        List<Token> words = stray.find(at) ? bare(tokens.subList(stray.start(), stray.end())) : List.of();
        return NotUnderstood.leftOver(passage.line(), words, names.all);
    }
}
