package sps.core.rules.prose;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import sps.core.internal.Words;
import sps.core.rules.prose.Token.Kind;

/** Cuts the text of one file into {@link Token}s, none of which is a name yet. */
final class Lexer {
    /** More would fill a small heap. The largest table needs about half as many. */
    static final int MOST_TOKENS = 100_000;

    private static final int MOST_RUNS_KEPT = 5000;
    private static final String PUNCTUATION = ",;&|/，、；،:()：（）–—.!。！…?？";
    private static final String QUOTES = "\"“”„«»";
    private static final String SIGNS = "<>=≈→←↔⇒＞＜";
    private static final Map<String, Kind> KINDS = new HashMap<>();

    static {
        know(Kind.ARTICLE, "the a an der die das den dem le la les l' el los las il lo gli o os as de het");
        know(Kind.AND, "and or und oder sowie et ou y e en och og ja i és ve dan и і και 和 与 と");
        know(Kind.BUT, "but yet while whereas aber mais pero ma mas maar men ale ama а но 但");
        know(Kind.SIGN, "beats");
        know(Kind.QUESTION, "? ？");
        know(Kind.TIE, "tie ties draw draws");
        know(Kind.WHICH, "which who");
        know(Kind.COMMA, ", ; & | / ， 、 ； ،");
        know(Kind.MARK, ": ( ) ： （ ） - – —");
        know(Kind.STOP, ". ! 。 ！ …");
    }

    private final Pattern pattern;

    /** No token holds a space, and a large table has few different runs between its spaces. */
    private final Map<String, List<Token>> tokensByRun = new HashMap<>();

    /** Finds a comma, "vs.", an elided article, a word with any hyphens and dots in it, an emoji, a sign, or one character. */
    Lexer(boolean namesAreKnown) {
        // In these scripts no space marks the end of a name, so each character stands alone once names are known.
        String alone = namesAreKnown ? "\\p{IsHan}\\p{IsHiragana}\\p{IsKatakana}ー\\p{IsHangul}\\p{IsThai}" : "";
        String letter = "(?!" + Markup.EMOJI + ")[^\\-" + PUNCTUATION + QUOTES + SIGNS + alone + "]";
        // Plain letters are tried first, as Java tests each character against a long class one member at a time.
        String word = "(?:[a-zA-Z]++|" + letter + "|-(?!-?>)|\\.(?=" + letter + "))++";
        this.pattern = Pattern.compile(",|[vV][sS]\\.|[lLdD]'(?=\\p{L})|" + word + "|(" + Markup.EMOJI + ")|(-{0,2}["
                + SIGNS + "]++-{0,2})|[^" + QUOTES + "]");
    }

    private static void know(Kind kind, String words) {
        List.of(words.split(" ", -1)).forEach(word -> KINDS.put(word, kind));
    }

    /** Stops soon after {@link #MOST_TOKENS}. */
    List<Token> cut(String text) {
        List<Token> tokens = new ArrayList<>();
        for (int start = 0, end; start < text.length() && tokens.size() <= MOST_TOKENS; start = end + 1) {
            int space = text.indexOf(' ', start);
            end = space < 0 ? text.length() : space;
            for (Token one : tokensByRun.computeIfAbsent(text.substring(start, end), this::cutRun)) {
                // The last dot of "T.N.T." ends no sentence.
                boolean endsInitials = one.key().equals(".") && text.startsWith(".", start + one.start() - 2);
                Kind kind = endsInitials ? Kind.MARK : one.kind();
                tokens.add(new Token(kind, one.text(), one.key(), start + one.start(), start + one.end()));
            }
            if (tokensByRun.size() > MOST_RUNS_KEPT) {
                tokensByRun.clear();
            }
        }
        return tokens;
    }

    private List<Token> cutRun(String run) {
        List<Token> tokens = new ArrayList<>();
        for (Matcher found = pattern.matcher(run); found.find() && tokens.size() <= MOST_TOKENS; ) {
            String key = Words.fold(found.group());
            Kind known = KINDS.getOrDefault(key, found.start(2) < 0 ? Kind.WORD : Kind.SIGN);
            tokens.add(
                    new Token(found.start(1) < 0 ? known : Kind.EMOJI, found.group(), key, found.start(), found.end()));
        }
        return tokens;
    }
}
