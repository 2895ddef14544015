package sps.core.rules.prose;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import sps.core.internal.Words;
import sps.core.rules.prose.Token.Kind;

/**
 * Finds the shapes of a file that does not list them, by where its words stand. Each shape meets at least two others,
 * so it turns up twice at an end of a clause. A slip does so only once. A stray word may recur, so {@link Evidence}
 * judges what is found here.
 */
final class ShapeFinder {
    static final int WORDS_IN_A_RULE = 3;

    /** A piece of a passage between commas, without its articles. */
    private record Piece(List<Token> words, boolean opensPassage, boolean canOpenARule, boolean canEndARule) {
        Token first() {
            return words.get(0);
        }

        Token last() {
            return words.get(words.size() - 1);
        }
    }

    private final List<Piece> pieces = new ArrayList<>();
    private final Map<String, String> nameByKey = new LinkedHashMap<>();

    ShapeFinder(List<Line> lines) {
        List<List<Token>> passages = Passages.of(lines, new Lexer());
        Set<String> closing = new HashSet<>();
        passages.forEach(passage -> closing.add(passage.get(passage.size() - 1).key()));
        closing.remove("and");
        passages.forEach(passage -> cut(passage, closing));
        addThoseInChains();
        addThoseThatOpenAndEnd();
        addThoseThatOnlyEnd();
    }

    /** A small word that closes a passage, as A or E may, is a name. */
    private void cut(List<Token> passage, Set<String> closing) {
        List<Token> words = passage.stream()
                .map(token ->
                        token.isWord() && closing.contains(token.key()) ? token.as(Kind.NAME, token.text()) : token)
                .filter(token -> !token.isArticle())
                .toList();
        List<List<Token>> cut = Passages.pieces(words);
        // Where most pieces are short they are a list, and the longer ones open with a verb.
        boolean isAList =
                2 * cut.stream().filter(piece -> piece.size() < WORDS_IN_A_RULE).count() > cut.size() + WORDS_IN_A_RULE;
        int count = 0;
        for (List<Token> piece : cut) {
            boolean canOpenARule = count == 0 || (!isAList && piece.size() >= WORDS_IN_A_RULE);
            pieces.add(new Piece(piece, count == 0, canOpenARule, count + piece.size() >= WORDS_IN_A_RULE));
            count += piece.size();
        }
    }

    /** A link of a chain ends one rule and opens the next: "Fox &gt; Mayor &gt; Hunter", or "Mayor, who fines". */
    private void addThoseInChains() {
        for (int i = 0; i < pieces.size(); i++) {
            List<Token> words = pieces.get(i).words();
            if (i > 0 && words.get(0).isRelative()) {
                add(pieces.get(i - 1).last());
            }
            for (int link = 2; link + 2 < words.size(); link += 2) {
                if (words.get(link - 1).key().equals(words.get(link + 1).key())) {
                    add(words.get(link));
                }
            }
        }
    }

    private void addThoseThatOpenAndEnd() {
        Set<String> opening = new HashSet<>();
        for (Piece piece : pieces) {
            if (piece.canOpenARule()) {
                opening.add(piece.first().key());
            }
        }
        for (Piece piece : pieces) {
            if (piece.canEndARule() && opening.contains(piece.last().key())) {
                add(piece.last());
            }
        }
    }

    private void addThoseThatOnlyEnd() {
        List<Token> ends = new ArrayList<>();
        for (Piece piece : pieces) {
            int subjects = piece.words().size() >= WORDS_IN_A_RULE ? 1 : 0;
            boolean hasItsShape = piece.words().stream().skip(subjects).anyMatch(this::isKnown)
                    || piece.last().stems().stream().anyMatch(nameByKey::containsKey);
            if (piece.canEndARule()
                    && !hasItsShape
                    && !Verdict.isTouchedBy(piece.last().text())) {
                ends.add(piece.last());
            }
        }
        // The last word of a verb that holds a comma or an "and" may recur too, but not in a third of the pairs.
        addThoseSeen(Math.max(2, nameByKey.size() / 3), ends);
    }

    /** Call this only for lines without a title, whose first word would pass for a shape. */
    ShapeFinder withThoseThatOnlyOpen() {
        List<Token> openers = new ArrayList<>();
        Token opener = null;
        for (Piece piece : pieces) {
            if (piece.opensPassage()) {
                Stream<Token> known = piece.words().stream().filter(word -> isKnown(word) || word.isRelative());
                boolean isRule = piece.canEndARule() && isKnown(piece.last()) && known.count() == 1;
                opener = isRule ? piece.first() : null;
            }
            if (opener != null && isKnown(piece.last())) {
                openers.add(opener);
            }
        }
        addThoseSeen(2, openers);
        return this;
    }

    /**
     * A word that never stands without the next is half a name, if the two open a clause and also end one, give or take
     * a word. Left alone, it would pass for part of a verb, and the other rules could still make a table.
     */
    void requireNamesOfOneWord() {
        Map<String, Integer> seen = new HashMap<>();
        Set<String> late = new HashSet<>();
        for (Piece piece : pieces) {
            List<Token> words = piece.words();
            words.forEach(word -> seen.merge(word.key(), 1, Integer::sum));
            for (int i = 0; i + 1 < words.size(); i++) {
                seen.merge(twoKeys(words, i), 1, Integer::sum);
                if (i + WORDS_IN_A_RULE >= words.size()) {
                    late.add(twoKeys(words, i));
                }
            }
        }
        for (Piece piece : pieces) {
            List<Token> words = piece.words();
            // Before a shape, they are a verb such as "puts out".
            if (words.size() > WORDS_IN_A_RULE
                    && !isKnown(words.get(2))
                    && late.contains(twoKeys(words, 0))
                    && Objects.equals(seen.get(piece.first().key()), seen.get(twoKeys(words, 0)))) {
                String name = Token.text(words.subList(0, 2));
                String advice = " List the shapes first, with commas between them: 'shapes: " + Words.titleCase(name);
                throw piece.first().line().fault("Is " + Words.quoted(name) + " one shape?" + advice + ", ...'.");
            }
        }
    }

    private static String twoKeys(List<Token> words, int from) {
        return words.get(from).key() + " " + words.get(from + 1).key();
    }

    List<String> names() {
        return List.copyOf(nameByKey.values());
    }

    private void addThoseSeen(int times, List<Token> words) {
        Map<String, Integer> seen = new HashMap<>();
        for (Token word : words) {
            if (seen.merge(word.key(), 1, Integer::sum) == times && !Evidence.isUnlikelyName(word.key())) {
                add(word);
            }
        }
    }

    private void add(Token word) {
        nameByKey.putIfAbsent(word.key(), word.text());
    }

    private boolean isKnown(Token word) {
        return nameByKey.containsKey(word.key());
    }
}
