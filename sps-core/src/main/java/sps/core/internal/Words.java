package sps.core.internal;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/**
 * Spacing, case and quoting of people's words, the same in every locale. A table's text is spelled by this, so what it
 * makes of spacing and case must never change.
 */
public final class Words {
    private static final int LONGEST_QUOTE = 60;
    private static final int LONGEST_LIST = 10;
    private static final int SCREENFUL = 1000;

    private static final int FIRST_MARK = 0x300;

    /** More than any name or verb holds. Putting a longer run of accents in order takes quadratic time. */
    private static final int MOST_MARKS_IN_A_ROW = 100;

    private static final String UNSEEN = "\uFEFF\u200B\u2060";

    private Words() {}

    /** Trims, and leaves one plain space between words. */
    public static String tidy(String text) {
        if (isTidyAscii(text)) {
            return text;
        }
        StringBuilder tidy = new StringBuilder(text.length());
        boolean gap = false;

        boolean plain = true;
        for (int c : codePoints(text)) {
            if (c == '\t' || c == '\r' || c == '\n' || Character.getType(c) == Character.SPACE_SEPARATOR) {
                gap = !tidy.isEmpty();
            } else if (UNSEEN.indexOf(c) < 0) {
                if (gap) {
                    tidy.append(' ');
                }
                tidy.appendCodePoint(c == '\u2019' ? '\'' : c);
                gap = false;
                plain &= c < FIRST_MARK;
            }
        }
        return plain || hasTooManyMarks(tidy) ? tidy.toString() : Normalizer.normalize(tidy, Normalizer.Form.NFC);
    }

    /** Nearly all text is, and a large table asks a hundred thousand times. */
    private static boolean isTidyAscii(String text) {
        char last = ' ';
        for (int at = 0; at < text.length(); at++) {
            char c = text.charAt(at);
            if (c < ' ' || c > '~' || (c == ' ' && last == ' ')) {
                return false;
            }
            last = c;
        }
        return last != ' ';
    }

    /** Says whether a letter has so many accents that normalising it would take too long. */
    public static boolean hasTooManyMarks(CharSequence text) {
        int marks = 0;
        int at = 0;
        while (at < text.length() && marks <= MOST_MARKS_IN_A_ROW) {
            int c = Character.codePointAt(text, at);
            int type = Character.getType(c);
            marks = type == Character.NON_SPACING_MARK || type == Character.COMBINING_SPACING_MARK ? marks + 1 : 0;
            at += Character.charCount(c);
        }
        return marks > MOST_MARKS_IN_A_ROW;
    }

    /**
     * Gives one form to all spellings that differ only in spacing or case, Turkish dotted and dotless i included, or in
     * whether a symbol asks to be drawn as an emoji.
     */
    public static String fold(String text) {
        if (isTidyAscii(text)) {
            return text.toLowerCase(Locale.ROOT);
        }
        StringBuilder folded = new StringBuilder();
        for (int c : codePoints(tidy(text))) {
            if (c != '\uFE0E' && c != '\uFE0F') {
                folded.appendCodePoint(Character.toLowerCase(Character.toUpperCase(c)));
            }
        }
        return folded.toString();
    }

    /** Tidies, and gives each letter its small form. */
    public static String lowerCase(String text) {
        StringBuilder lower = new StringBuilder();
        for (int c : codePoints(text)) {
            lower.appendCodePoint(Character.toLowerCase(c));
        }
        return tidy(lower.toString());
    }

    /** Tidies, and gives each word a capital. */
    public static String titleCase(String text) {
        StringBuilder title = new StringBuilder();
        boolean startsWord = true;
        for (int c : codePoints(tidy(text))) {
            // The small letter of İ is a plain i, whose capital has no dot.
            int small = startsWord && c == 'İ' ? c : Character.toLowerCase(c);
            title.appendCodePoint(startsWord ? Character.toTitleCase(small) : small);
            startsWord = " -.".indexOf(c) >= 0;
        }
        return tidy(title.toString());
    }

    /** Puts text between quotes, and cuts it if it is long. */
    public static String quoted(String text) {
        return length(text) <= LONGEST_QUOTE
                ? "'" + text + "'"
                : "'" + text.substring(0, text.offsetByCodePoints(0, LONGEST_QUOTE)) + "...'";
    }

    /** Lists the first few items and counts the rest. */
    public static String few(List<String> items) {
        return first(items.size() < 2 * LONGEST_LIST ? items.size() : LONGEST_LIST, items);
    }

    /** Lists as many items as fit on a screen, and counts the rest. */
    public static String screenful(List<String> items) {
        int count = 0;
        for (int room = SCREENFUL; count < items.size() && items.get(count).length() < room; count++) {
            room -= items.get(count).length() + 2;
        }
        return first(count, items);
    }

    private static String first(int count, List<String> items) {
        return items.size() <= count
                ? String.join(", ", items)
                : String.join(", ", items.subList(0, count)) + " and " + (items.size() - count) + " more";
    }

    /** Makes a set of the words or phrases between commas. */
    public static Set<String> setOf(String list) {
        List<String> items = Arrays.asList(list.split(",", -1));
        // Stripped first, since tidy text is folded much sooner.
        items.replaceAll(item -> fold(item.strip()));
        return Set.copyOf(items);
    }

    /** Counts the characters, of which a surrogate pair is one. */
    public static int length(String text) {
        return text.codePointCount(0, text.length());
    }

    /** Lists the characters, in a loop, because a stream for each word would slow the reading of a large table. */
    public static int[] codePoints(String text) {
        int[] points = new int[length(text)];
        int offset = 0;
        for (int i = 0; i < points.length; i++) {
            points[i] = text.codePointAt(offset);
            offset += Character.charCount(points[i]);
        }
        return points;
    }

    /** Lists the runs of letters in a text, folded. An apostrophe after a letter counts as one. */
    public static List<String> lettersOf(String text) {
        List<String> words = new ArrayList<>();
        StringBuilder word = new StringBuilder();
        for (int c : codePoints(fold(text) + " ")) {
            if (Character.isLetter(c) || (c == '\'' && !word.isEmpty())) {
                word.appendCodePoint(c);
            } else if (!word.isEmpty()) {
                words.add(word.toString());
                word.setLength(0);
            }
        }
        return words;
    }
}
