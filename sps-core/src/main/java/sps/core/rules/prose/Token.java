package sps.core.rules.prose;

import java.util.List;

/**
 * A word, a mark or a shape's name in a rule file.
 *
 * @param key the form by which it is looked up
 * @param start where it begins in its line's text
 */
record Token(Kind kind, String text, String key, int start, int end) {
    /** A token's part in the grammar, whose patterns are written in these letters. */
    enum Kind {
        NAME('N'),
        WORD('w'),
        ARTICLE('a'),
        /** What can link a chain: a sign, an arrow or "beats". */
        SIGN('s'),
        TIE('t'),
        WHICH('r'),
        /** A mark that parts the items of a list. */
        COMMA(','),
        AND('&'),
        BUT('b'),
        /** A colon, a dash or a bracket. */
        MARK(':'),
        STOP('.'),
        /** No pattern takes it for anything but a part of a verb, which it makes unclear. */
        QUESTION('?'),
        EMOJI('e');

        private final char letter;

        Kind(char letter) {
            this.letter = letter;
        }
    }

    boolean isName() {
        return kind == Kind.NAME;
    }

    Token asAName(String name, Token last) {
        return new Token(Kind.NAME, name, key, start, last.end);
    }

    /** Returns the keys that this word would be the plural or the possessive of. */
    List<String> stems() {
        if (key.endsWith("'s") || key.endsWith("es")) {
            return List.of(key.substring(0, key.length() - 1), key.substring(0, key.length() - 2));
        }
        return key.endsWith("s") || key.endsWith("'") ? List.of(key.substring(0, key.length() - 1)) : List.of();
    }

    /** Spells tokens with one letter each, for a pattern to match. */
    static String kinds(List<Token> tokens) {
        StringBuilder kinds = new StringBuilder();
        tokens.forEach(token -> kinds.append(token.kind.letter));
        return kinds.toString();
    }

    /** Joins tokens, with a space wherever they stood apart. */
    static String text(List<Token> tokens) {
        StringBuilder text = new StringBuilder();
        int end = Integer.MAX_VALUE;
        for (Token token : tokens) {
            text.append(token.start > end ? " " : "").append(token.text);
            end = token.end;
        }
        return text.toString();
    }
}
