package sps.cli.terminal;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jline.utils.WCWidth;

/** Measures, pads and wraps uncoloured text by the columns that it takes on a screen. */
public final class Text {
    /** The most that is used of any terminal. {@link Look#columns()} has what is used of this one. */
    public static final int COLUMNS = 79;

    private Text() {}

    /** Counts the columns that the text takes. */
    public static int width(String text) {
        int width = 0;
        for (int i = 0; i < text.length(); i = next(text, i)) {
            width += width(text, i);
        }
        return width;
    }

    private static int width(String text, int at) {
        if (isJoined(text, at)) {
            return Math.max(0, WCWidth.wcwidthForGraphemeCluster(text, at));
        }
        return text.charAt(at) < 0x7F ? 1 : Math.max(0, WCWidth.wcwidth(text.codePointAt(at)));
    }

    private static int next(String text, int at) {
        return isJoined(text, at) ? at + WCWidth.charCountForGraphemeCluster(text, at) : text.offsetByCodePoints(at, 1);
    }

    /** Terminals draw a flag, or a symbol with what is joined to it, as one. Letters and their marks they add up. */
    private static boolean isJoined(String text, int at) {
        int second = text.offsetByCodePoints(at, 1);
        return second < text.length()
                && text.charAt(second) >= 0x7F
                && !Character.isLetter(text.codePointAt(at))
                && (WCWidth.isRegionalIndicator(text.codePointAt(at))
                        || WCWidth.wcwidth(text.codePointAt(second)) == 0);
    }

    /** Adds spaces on the right, up to a width. */
    public static String padEnd(String text, int columns) {
        return text + spare(text, columns);
    }

    /** Adds spaces on the left, up to a width. */
    public static String padStart(String text, int columns) {
        return spare(text, columns) + text;
    }

    /** Adds spaces on both sides, up to a width. */
    public static String centre(String text, int columns) {
        return padEnd(" ".repeat(spare(text, columns).length() / 2) + text, columns);
    }

    private static String spare(String text, int columns) {
        return " ".repeat(Math.max(0, columns - width(text)));
    }

    /** Shortens a label whose full text is shown elsewhere. */
    public static String fit(String text, int columns) {
        return width(text) <= columns ? text : head(text, columns - 3) + "...";
    }

    /** Breaks at spaces, and inside a word only if it is wider than a line. */
    public static List<String> wrap(String text, int columns) {
        return flow(words(text), columns);
    }

    /** Fills lines with phrases, keeping each phrase on one line if it can. */
    public static List<String> flow(List<String> phrases, int columns) {
        List<String> lines = new ArrayList<>();
        String line = "";
        for (String phrase : splitIfWider(phrases, columns)) {
            if (!line.isEmpty() && width(line) + 1 + width(phrase) > columns) {
                lines.add(line);
                line = "";
            }
            line = line.isEmpty() ? phrase : line + " " + phrase;
            while (width(line) > columns) {
                String head = head(line, columns);
                lines.add(head);
                line = line.substring(head.length());
            }
        }
        lines.add(line);
        return lines;
    }

    private static List<String> splitIfWider(List<String> phrases, int columns) {
        List<String> pieces = new ArrayList<>();
        for (String phrase : phrases) {
            pieces.addAll(width(phrase) > columns ? words(phrase) : List.of(phrase));
        }
        return pieces;
    }

    /** Counts the columns that the widest of some texts takes. */
    public static int widest(Stream<String> texts) {
        return texts.mapToInt(Text::width).max().orElse(0);
    }

    static int longestWord(String text) {
        return widest(words(text).stream());
    }

    // Guava's Splitter would load some 25 classes at every start.
    private static List<String> words(String text) {
        return List.of(text.split(" ", -1));
    }

    private static String head(String text, int columns) {
        int end = 0;
        int used = 0;
        while (end < text.length() && used + width(text, end) <= columns) {
            used += width(text, end);
            end = next(text, end);
        }
        return text.substring(0, end);
    }
}
