package sps.core.rules;

import java.text.Normalizer;
import java.util.List;

/** Spacing, case and quoting of people's words, the same in every locale. */
final class Words {
    private static final int LONGEST_QUOTE = 60;
    private static final int LONGEST_LIST = 10;
    private static final String UNSEEN = "\uFEFF\u200B\u2060";

    private Words() {}

    /** Trims, and leaves one plain space between words. */
    static String tidy(String text) {
        StringBuilder tidy = new StringBuilder(text.length());
        boolean gap = false;
        for (int c : codePoints(text)) {
            if (c == '\t' || c == '\r' || c == '\n' || Character.getType(c) == Character.SPACE_SEPARATOR) {
                gap = !tidy.isEmpty();
            } else if (UNSEEN.indexOf(c) < 0) {
                if (gap) {
                    tidy.append(' ');
                }
                tidy.appendCodePoint(c == '\u2019' ? '\'' : c);
                gap = false;
            }
        }
        return Normalizer.normalize(tidy, Normalizer.Form.NFC);
    }

    /** Gives one form to all spellings that differ only in spacing or case, Turkish dotted and dotless i included. */
    static String fold(String text) {
        StringBuilder folded = new StringBuilder();
        for (int c : codePoints(tidy(text))) {
            folded.appendCodePoint(Character.toLowerCase(Character.toUpperCase(c)));
        }
        return folded.toString();
    }

    static String lowerCase(String text) {
        StringBuilder lower = new StringBuilder();
        for (int c : codePoints(text)) {
            lower.appendCodePoint(Character.toLowerCase(c));
        }
        return tidy(lower.toString());
    }

    static String titleCase(String text) {
        StringBuilder title = new StringBuilder();
        boolean startsWord = true;
        for (int c : codePoints(lowerCase(text))) {
            title.appendCodePoint(startsWord ? Character.toTitleCase(c) : c);
            startsWord = " -.".indexOf(c) >= 0;
        }
        return tidy(title.toString());
    }

    static String quoted(String text) {
        return length(text) <= LONGEST_QUOTE
                ? "'" + text + "'"
                : "'" + text.substring(0, text.offsetByCodePoints(0, LONGEST_QUOTE)) + "...'";
    }

    /** Lists the first few items and counts the rest. */
    static String few(List<String> items) {
        return items.size() <= LONGEST_LIST
                ? String.join(", ", items)
                : String.join(", ", items.subList(0, LONGEST_LIST)) + " and " + (items.size() - LONGEST_LIST) + " more";
    }

    static int length(String text) {
        return text.codePointCount(0, text.length());
    }

    // A loop, because loading streams and lambdas would slow the start of every game.
    static int[] codePoints(String text) {
        int[] points = new int[length(text)];
        int offset = 0;
        for (int i = 0; i < points.length; i++) {
            points[i] = text.codePointAt(offset);
            offset += Character.charCount(points[i]);
        }
        return points;
    }
}
