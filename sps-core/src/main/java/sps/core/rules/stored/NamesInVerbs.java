package sps.core.rules.stored;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import sps.core.internal.Words;
import sps.core.rules.draft.Sentence;

/** Finds the verbs that name a shape in a way that 1.1.0 took for a second rule, or for a match and its result. */
final class NamesInVerbs {
    private static final String PUNCTUATION = ",;:&|/()，、；：（）،–—.!?。！？…";
    private static final String QUOTES = "\"“”„«»";
    private static final String SIGNS = "<>=≈→←↔⇒";
    private static final String SIGN = "-{0,2}[" + SIGNS + "]++-{0,2}";
    private static final String LETTER = "[^ \\-" + PUNCTUATION + QUOTES + SIGNS
            + "\\p{IsHan}\\p{IsHiragana}\\p{IsKatakana}ー\\p{IsHangul}\\p{IsThai}]";
    private static final Pattern PIECE = Pattern.compile(
            "[lLdD]'(?=\\p{L})|" + SIGN + "|(?:" + LETTER + "|-(?!-?>)|\\.(?=" + LETTER + "))++|[^ " + QUOTES + "]");
    private static final Pattern MARK = Pattern.compile("[-" + PUNCTUATION + "]|" + SIGN);
    private static final Set<String> CONJUNCTIONS = Words.setOf("""
            and, but, or, yet, while, whereas, because, then, also, plus, und, aber, oder, sowie, et, mais, ou, y, e,
            pero, ma, mas, en, maar, och, og, men, ja, i, ale, és, ve, ama, dan, и, і, а, но, και, 和, 与, 但, と""");
    private static final Set<String> PAIRING =
            Words.setOf("vs, v, versus, against, gegen, tegen, contre, contra, contro");

    /** A word of a verb, or several that are the name of a shape. {@code ends} is true of what parts two clauses. */
    private record Piece(String key, @Nullable String name, boolean ends) {}

    private final NavigableMap<String, String> nameByKey = new TreeMap<>();

    NamesInVerbs(List<String> names) {
        for (String name : names) {
            nameByKey.put(cut(name).stream().map(Piece::key).collect(joining("-")), name);
        }
    }

    boolean suggestMoreRules(List<Sentence> sentences) {
        Map<Sentence, List<Piece>> withNames = new HashMap<>();
        Set<Set<String>> plainlyDecided = new HashSet<>();
        for (Sentence rule : sentences) {
            List<Piece> verb = findNames(cut(rule.verb()));
            if (verb.stream().allMatch(piece -> piece.name() == null)) {
                plainlyDecided.add(Set.of(rule.first(), rule.second()));
            } else {
                withNames.put(rule, verb);
            }
        }
        return withNames.entrySet().stream()
                .anyMatch(odd -> suggestsMore(odd.getKey(), odd.getValue(), plainlyDecided));
    }

    private static boolean suggestsMore(Sentence rule, List<Piece> verb, Set<Set<String>> plainlyDecided) {
        boolean restatesItself = verb.stream().anyMatch(piece -> rule.first().equals(piece.name()));
        for (int i = 0; i < verb.size(); i++) {
            String name = verb.get(i).name();
            if (name == null || name.equals(rule.first())) {
                continue;
            }
            boolean endsAClause = i + 1 < verb.size() && verb.get(i + 1).ends();
            boolean suggests = name.equals(rule.second())
                    ? !restatesItself
                            && (endsAClause || PAIRING.contains(verb.get(0).key()))
                    : plainlyDecided.isEmpty() || (endsAClause && !plainlyDecided.contains(Set.of(rule.first(), name)));
            if (suggests || rule.isTie()) {
                return true;
            }
        }
        return false;
    }

    private static List<Piece> cut(String text) {
        return PIECE.matcher(text)
                .results()
                .map(found -> {
                    String key = Words.fold(found.group());
                    return new Piece(
                            key,
                            null,
                            CONJUNCTIONS.contains(key)
                                    || MARK.matcher(found.group()).matches());
                })
                .toList();
    }

    /** Takes the longest name that starts at each place. */
    private List<Piece> findNames(List<Piece> words) {
        List<Piece> pieces = new ArrayList<>();
        for (int start = 0; start < words.size(); ) {
            Piece taken = words.get(start);
            String key = taken.key();
            for (int end = ++start; ; key += "-" + words.get(end++).key()) {
                if (nameByKey.containsKey(key)) {
                    taken = new Piece(key, nameByKey.get(key), false);
                    start = end;
                }
                if (end == words.size()
                        || nameByKey.subMap(key + "-", key + ".").isEmpty()) {
                    break;
                }
            }
            pieces.add(taken);
        }
        return pieces;
    }
}
