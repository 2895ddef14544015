package sps.core.rules.prose;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import sps.core.rules.prose.Token.Kind;

/**
 * The tokens of a line, without what makes no difference. Whatever else is no rule stays, and is refused.
 *
 * @param kinds the tokens with one letter each, for a pattern to match
 * @param aside words that were set aside, and so make the line's rules a guess; empty if there are none
 * @param winner the name in a closing "(Owl wins)", or {@link #NOBODY} for a closing ": tie"; empty if there is neither
 */
record Passage(Line line, List<Token> tokens, String kinds, String aside, String winner) {
    static final String NOBODY = "nobody";

    /** Few lines hold any of these, and the patterns below are slow to find nothing. */
    private static final List<String> CLUES = List.of("win", "tie", "draw", "(", "（", " because ");

    private static final Pattern RESULT =
            Pattern.compile("(?i)(?<=.)(?:[(,:;=→⇒–—]|-{0,2}[-=]>| -) ?(?:so )?(?:the |a )?"
                    + "(?:([^(),:;=→⇒>]{1,40}) wins?|tie|draw)(?:[ .!)]|" + Markup.EMOJI + ")*+$");
    private static final Pattern BRACKETS = Pattern.compile("[(（][^()（）]*+[)）]");

    /** A reason takes its rule for true, whatever it says. It ends where another rule or a condition could begin. */
    private static final Pattern REASON = Pattern.compile(
            "(?i) because .*?(?=[,;:.!?()–—]| - | (?:but|yet|while|whereas|though|unless|except|if) |$)");

    Passage(Line line, List<Token> tokens, String aside, String winner) {
        this(line, tokens, Token.kinds(tokens), aside, winner);
    }

    /** Words in brackets are set aside unless they speak of a result or cast doubt. All else keeps its place. */
    static Passage of(Line line, Lexer lexer) {
        if (CLUES.stream().noneMatch(line.text().toLowerCase(Locale.ROOT)::contains)) {
            return new Passage(line, lexer.cut(line.text()), "", "");
        }
        Matcher result = RESULT.matcher(line.text());
        boolean hasResult = result.find();
        StringBuilder aside = new StringBuilder();
        String text = BRACKETS.matcher(hasResult ? line.text().substring(0, result.start()) : line.text())
                .replaceAll(words -> {
                    boolean matters = Doubt.isIn(words.group()) || Meaning.speaksOfAResult(words.group());
                    aside.append(matters ? "" : words.group());
                    return matters ? "$0" : " ".repeat(words.group().length());
                });
        text = REASON.matcher(text).replaceAll(reason -> " ".repeat(reason.end() - reason.start()));
        String winner = !hasResult ? "" : result.group(1) == null ? NOBODY : result.group(1);
        return new Passage(line, lexer.cut(text), aside.toString(), winner);
    }

    /**
     * Finds these names, and drops any other emoji. A plural or a possessive counts only where a shape must stand, since
     * "fires" is a verb as often as it is Fire. The nose of "claws Dog's nose" is set aside.
     */
    Passage with(ShapeNames names) {
        List<Token> row = names.marked(tokens);
        row.removeIf(token -> token.kind() == Kind.EMOJI);
        String letters = Token.kinds(row) + "..";
        List<Token> kept = new ArrayList<>();
        StringBuilder more = new StringBuilder(aside);
        for (int at = 0; at < row.size(); at++) {
            Token token = row.get(at);
            boolean owns =
                    token.key().endsWith("'s") && letters.charAt(at + 1) == 'w' && isAJoint(letters.charAt(at + 2));
            boolean mayBeAShape = at == 0
                    ? letters.charAt(1) != 'N'
                    : letters.charAt(at - 1) != 'N' && (owns || isAJoint(letters.charAt(at + 1)));
            Token read = mayBeAShape && token.kind() == Kind.WORD ? names.uninflected(token) : token;
            kept.add(read);
            if (owns && read.isName() && !token.isName()) {
                more.append(Token.text(row.subList(at, ++at + 1)));
            }
        }
        return new Passage(line, kept, more.toString(), winner);
    }

    private static boolean isAJoint(char kind) {
        return ",&b:.".indexOf(kind) >= 0;
    }
}
