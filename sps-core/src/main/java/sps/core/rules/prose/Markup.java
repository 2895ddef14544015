package sps.core.rules.prose;

import static sps.core.rules.draft.Naming.withoutStop;

import java.util.regex.Pattern;
import sps.core.internal.Words;

/** Removes what editors and habit put around a sentence: comments, bullets, numbers, quotes and a closing stop. */
final class Markup {
    private static final String BULLETS = "•◦‣▪●○■·–—\uF0B7";
    private static final String BULLETS_BEFORE_A_SPACE = "-*+>";
    private static final String QUOTES = "\"“”";

    private static final Pattern FENCE_OR_RULE =
            Pattern.compile("(?:```|~~~)[`~]*+ ?\\w*+|(?=[-=*_|:+ ]*(?:---|===|\\*\\*\\*|___|-\\||-:))[-=*_|:+ ]++");
    private static final Pattern EMPHASIS =
            Pattern.compile("(?<![\\w*`])(\\*{1,3}+|_{1,3}+|`)(?! )(.{1,200}?)(?<! )\\1(?![\\w*`])");

    private static final Pattern EMOJI = Pattern.compile("[\\p{So}\\x{1F000}-\\x{1FAFF}][\\uFE0F\\u200D]*+");

    private Markup() {}

    static String withoutEmoji(String text) {
        return EMOJI.matcher(text).replaceAll("");
    }

    /** Takes a line that {@link Words#tidy} has spaced. */
    static String strip(String line) {
        String text = withoutMarker(unquoted(withoutStop(line)));
        int comment = (" " + text).indexOf(" #");
        return withoutStop(unquoted(withoutStop(comment < 0 ? text : text.substring(0, comment))));
    }

    /** Removes bold, italics and code marks. Of a code fence, or a rule across the page, nothing is left. */
    static String withoutMarkdown(String line) {
        if (FENCE_OR_RULE.matcher(line).matches()) {
            return "";
        }
        // Few lines have a mark, and the pattern looks behind every character.
        if (!line.contains("*") && !line.contains("_") && !line.contains("`")) {
            return line;
        }
        // Twice, for one kind inside another.
        String once = EMPHASIS.matcher(line).replaceAll("$2");
        return once.equals(line) ? line : EMPHASIS.matcher(once).replaceAll("$2");
    }

    private static String unquoted(String text) {
        boolean quoted = text.length() > 1
                && QUOTES.indexOf(text.charAt(0)) >= 0
                && QUOTES.indexOf(text.charAt(text.length() - 1)) >= 0;
        return quoted ? text.substring(1, text.length() - 1).trim() : text;
    }

    private static String withoutMarker(String text) {
        if (text.isEmpty()) {
            return text;
        }
        char first = text.charAt(0);
        boolean spaceOrLetterNext = text.length() == 1 || text.charAt(1) == ' ' || Character.isLetter(text.charAt(1));
        if (BULLETS.indexOf(first) >= 0 || (BULLETS_BEFORE_A_SPACE.indexOf(first) >= 0 && spaceOrLetterNext)) {
            return text.substring(1).trim();
        }
        return text.substring(numberLength(text)).trim();
    }

    /** Measures a list number such as "12.", "3)", "(4)" or "a)"; 0 if there is none. */
    private static int numberLength(String text) {
        int start = text.startsWith("(") ? 1 : 0;
        int end = start;
        while (end < text.length() && Character.isDigit(text.charAt(end))) {
            end++;
        }
        if (end == start) {
            return text.startsWith(") ", start + 1) ? start + 2 : 0;
        }
        boolean closed = end < text.length() && ".):".indexOf(text.charAt(end)) >= 0;
        boolean decimal = end + 1 < text.length() && Character.isDigit(text.charAt(end + 1));
        return closed && !decimal ? end + 1 : 0;
    }
}
