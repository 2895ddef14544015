package sps.core.rules.prose;

import java.util.List;
import java.util.Set;
import sps.core.internal.Words;

/**
 * A word, a mark or a shape's name in a rule file.
 *
 * @param key the form by which it is looked up
 * @param spaced whether a space stands before it
 */
record Token(Kind kind, String text, String key, boolean spaced, Line line) {
    enum Kind {
        NAME,
        WORD,
        /** A comma or the like, which parts the items of a list and the clauses of a sentence. */
        COMMA,
        /** The end of a sentence. */
        STOP
    }

    private static final Set<String> CONJUNCTIONS = Words.setOf("""
            and, but, or, yet, while, whereas, because, then, also, plus, und, aber, oder, sowie, et, mais, ou, y, e,
            pero, ma, mas, en, maar, och, og, men, ja, i, ale, és, ve, ama, dan, и, і, а, но, και, 和, 与, 但, と""");
    private static final Set<String> ARTICLES = Words.setOf("""
            the, a, an, der, die, das, den, dem, le, la, les, l', el, los, las, il, lo, gli, o, os, as, de, het""");

    boolean isName() {
        return kind == Kind.NAME;
    }

    boolean isWord() {
        return kind == Kind.WORD;
    }

    boolean isComma() {
        return kind == Kind.COMMA;
    }

    boolean joins() {
        return isComma() || (isWord() && CONJUNCTIONS.contains(key));
    }

    boolean isRelative() {
        return isWord() && (key.equals("which") || key.equals("who"));
    }

    boolean isArticle() {
        return isWord() && isSpeltAsArticle();
    }

    /** A table may have a shape called A, and still use "a" in its verbs. */
    boolean isSpeltAsArticle() {
        return ARTICLES.contains(key);
    }

    /** Says whether this is a word that could be all of a verb or a name. */
    boolean isWeighty() {
        return isWord() && !joins() && !isArticle();
    }

    /** Returns the keys that this word would be the plural or the possessive of. */
    List<String> stems() {
        if (key.endsWith("'s") || key.endsWith("es")) {
            return List.of(key.substring(0, key.length() - 1), key.substring(0, key.length() - 2));
        }
        return key.endsWith("s") || key.endsWith("'") ? List.of(key.substring(0, key.length() - 1)) : List.of();
    }

    Token as(Kind newKind, String newText) {
        return new Token(newKind, newText, key, spaced, line);
    }

    static String text(List<Token> tokens) {
        StringBuilder text = new StringBuilder();
        for (Token token : tokens) {
            text.append(token.spaced && !text.isEmpty() ? " " : "").append(token.text);
        }
        return text.toString();
    }
}
