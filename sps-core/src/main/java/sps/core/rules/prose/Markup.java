package sps.core.rules.prose;

import static sps.core.rules.draft.Naming.withoutStop;

import java.util.regex.Pattern;
import sps.core.internal.Words;

/** Removes what editors and habit put around a sentence: comments, bullets, numbers, quotes and a closing stop. */
final class Markup {
    /**
     * The pattern of a keycap, a symbol or whatever asks to be drawn as an emoji, with its joiners and the tags of a
     * flag. One that denies or asks is a word like any other.
     */
    static final String EMOJI = "(?![" + Doubt.SYMBOLS + "])"
            + "(?:[0-9#*]\\uFE0F?\\u20E3|[\\p{So}\\x{1F000}-\\x{1FAFF}◻-◾⤴⤵ℹ]|[^\\p{L}\\s](?=\\uFE0F))"
            + "[\\uFE0E\\uFE0F\\u200D\\x{E0020}-\\x{E007F}]*+";

    private static final Pattern ANY_EMOJI = Pattern.compile(EMOJI);
    private static final String QUOTES = "\"“”";

    /** A bullet, or a list number such as "12.", "3)", "(4)", "a)" or "Rule 5:". */
    private static final Pattern MARKER = Pattern.compile(
            "^(?:[•◦‣▪●○■·–—\uF0B7]|[-*+>](?![^ \\p{L}])|\\(?+(?:(?i:rule |round )?\\p{Nd}++[.):](?!\\p{Nd})|.\\)(?= )))");

    private static final Pattern FENCE_OR_RULE =
            Pattern.compile("(?:```|~~~)[`~]*+ ?\\w*+|(?=[-=*_|:+ ]*(?:---|===|\\*\\*\\*|___|-\\||-:))[-=*_|:+ ]++");
    private static final Pattern EMPHASIS =
            Pattern.compile("(?<![\\w*`])(\\*{1,3}+|_{1,3}+|`)(?! )(.{1,200}?)(?<! )\\1(?![\\w*`])");

    private static final Pattern COMMENT = Pattern.compile("(?<![^ ])#(?![\\uFE0F\\u20E3])");

    private Markup() {}

    /** Leaves text alone that has nothing else. */
    static String withoutEmoji(String text) {
        boolean isAscii = text.chars().allMatch(c -> c < 128);
        String words = Words.tidy(isAscii ? text : ANY_EMOJI.matcher(text).replaceAll(" "));
        return words.isEmpty() ? text.strip() : words;
    }

    /** Takes a line that {@link Words#tidy} has spaced. */
    static String strip(String line) {
        String text =
                MARKER.matcher(unquoted(withoutStop(line))).replaceFirst("").trim();
        return withoutStop(unquoted(withoutStop(text.contains("#") ? COMMENT.split(text, 2)[0] : text)));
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
}
