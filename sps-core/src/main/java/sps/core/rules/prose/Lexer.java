package sps.core.rules.prose;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import sps.core.internal.Words;
import sps.core.rules.prose.Token.Kind;

/** Cuts text into {@link Token}s, and finds the shapes' names among them, the longest first. */
final class Lexer {
    private static final String COMMAS = ",;:&|/()，、；：（）،–—";
    private static final String STOPS = ".!?。！？…";
    private static final String QUOTES = "\"“”„«»";
    private static final String SIGNS = "<>=≈→←↔⇒";

    /** In these scripts no space marks the end of a name, so each character stands alone once names are known. */
    private static final String UNSPACED = "\\p{IsHan}\\p{IsHiragana}\\p{IsKatakana}ー\\p{IsHangul}\\p{IsThai}";

    private static final Pattern SIGN = Pattern.compile("-{0,2}[" + SIGNS + "]++-{0,2}");
    private static final Pattern BY_WORD = pattern("");
    private static final Pattern BY_CHARACTER = pattern(UNSPACED);

    private static final int MOST_TOKENS = 100_000;
    private static final Line NOWHERE = new Line(0, "", "", "");

    private final Pattern pattern;
    private final Map<String, String> nameByKey = new HashMap<>();
    private final Set<String> beginnings = new HashSet<>();

    /** Finds no names. */
    Lexer() {
        this.pattern = BY_WORD;
    }

    Lexer(Collection<String> names) {
        this.pattern = BY_CHARACTER;
        for (String name : names) {
            String key = cut(name, NOWHERE).stream().map(Token::key).collect(Collectors.joining("-"));
            nameByKey.put(key, name);
            for (int hyphen = key.indexOf('-'); hyphen >= 0; hyphen = key.indexOf('-', hyphen + 1)) {
                beginnings.add(key.substring(0, hyphen));
            }
        }
    }

    /** An elided article, a sign such as an arrow, a word with any hyphens and dots inside it, or one character. */
    private static Pattern pattern(String alone) {
        String letter = "[^ .\\-" + COMMAS + STOPS + QUOTES + SIGNS + alone + "]";
        // Plain letters are tried first, as Java tests each character against a long class one member at a time.
        String word = "(?:\\w++|" + letter + "|-(?!-?>)|\\.(?=" + letter + "))++";
        return Pattern.compile("[lLdD]'(?=\\p{L})|" + SIGN.pattern() + "|" + word + "|[^ " + QUOTES + "]");
    }

    /** Refuses lines whose tokens would fill a small heap. The largest table needs about half as many. */
    static void requireFewTokens(List<Line> lines) {
        long room = MOST_TOKENS;
        for (Line line : lines) {
            room -= BY_CHARACTER.matcher(line.typed()).results().limit(room + 1).count();
            if (room < 0) {
                throw line.fault("The file passes the limit of 100,000 words and marks, and is not one rule a line.");
            }
        }
    }

    static boolean isSign(String text) {
        return SIGN.matcher(text).matches();
    }

    List<Token> tokens(Line line) {
        return tokens(line.text(), line);
    }

    List<Token> tokens(String text) {
        return tokens(text, NOWHERE);
    }

    private List<Token> tokens(String text, Line line) {
        List<Token> pieces = cut(text, line);
        List<Token> tokens = new ArrayList<>();
        for (int start = 0; start < pieces.size(); ) {
            start = take(pieces, start, tokens);
        }
        return tokens;
    }

    /** Reads a plural or a possessive as its name, where it is one. */
    Token uninflected(Token word) {
        for (String stem : word.stems()) {
            String name = nameByKey.get(stem);
            if (name != null && word.isWeighty()) {
                return word.as(Kind.NAME, name);
            }
        }
        return word;
    }

    private List<Token> cut(String text, Line line) {
        List<Token> pieces = new ArrayList<>();
        Matcher found = pattern.matcher(text);
        String before = "";
        for (int end = -1; found.find(); end = found.end()) {
            String piece = found.group();
            pieces.add(new Token(kind(piece, before), piece, Words.fold(piece), found.start() > end, line));
            before = piece;
        }
        return pieces;
    }

    private static Kind kind(String piece, String before) {
        if (piece.length() > 1) {
            return Kind.WORD;
        }
        boolean endsInitials = piece.equals(".") && before.startsWith(".", before.length() - 2);
        if (endsInitials || piece.equals("-") || COMMAS.contains(piece)) {
            return Kind.COMMA;
        }
        return STOPS.contains(piece) ? Kind.STOP : Kind.WORD;
    }

    /** Adds the longest name that starts here, or else one piece. Returns where the next starts. */
    private int take(List<Token> pieces, int start, List<Token> tokens) {
        Token taken = pieces.get(start);
        int next = start + 1;
        String key = taken.key();
        for (int end = start + 1; ; end++) {
            String name = nameByKey.get(key);
            if (name != null) {
                taken = new Token(Kind.NAME, name, key, taken.spaced(), taken.line());
                next = end;
            }
            if (end == pieces.size() || !beginnings.contains(key)) {
                tokens.add(taken);
                return next;
            }
            key = key + "-" + pieces.get(end).key();
        }
    }
}
