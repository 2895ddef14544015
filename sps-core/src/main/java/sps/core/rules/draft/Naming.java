package sps.core.rules.draft;

import java.util.Set;
import sps.core.internal.ControlCharacters;
import sps.core.internal.Words;

/**
 * What a shape, a key and a verb may be called, so that every table can be written out and read back. Stored tables
 * pass through here, so it must never refuse more.
 */
public final class Naming {
    /** The commands of the games, folded. */
    static final Set<String> RESERVED = Set.of("q", "g", "h", "quit", "help");

    private static final String STOPS = " .!;,。";

    /** A bullet, a list number, or a pair of quotes. */
    private static final String MARKUP = "(?s)([•◦‣▪●○■·–—\uF0B7]|[-*+>]( |$|[\\p{L}&&[\\x00-\\uFFFF]])"
            + "|[\\p{Nd}&&[\\x00-\\uFFFF]]+\\.(?![\\p{Nd}&&[\\x00-\\uFFFF]])).*|[\"“”](.*[\"“”])?";

    private static final int LONGEST_NAME = 40;
    private static final int LONGEST_VERB = 80;

    private Naming() {}

    static String name(String typed) {
        String name = Words.titleCase(withoutStop(Words.tidy(typed)));
        requireFit("name", name, LONGEST_NAME);
        if (RESERVED.contains(Words.fold(name))) {
            throw new Refusal(name + " is reserved for the game's commands, and cannot be a shape.");
        }
        for (char mark : "(),;:".toCharArray()) {
            if (name.indexOf(mark) >= 0) {
                throw new Refusal("The name " + Words.quoted(name) + " cannot hold '" + mark + "'.");
            }
        }
        if (!Character.isLetter(name.charAt(0)) && name.matches(MARKUP)) {
            throw new Refusal("The name " + Words.quoted(name) + " looks like a list item, a quotation or a comment.");
        }
        return name;
    }

    static String key(String typed) {
        String key = Words.fold(typed);
        if (Words.length(key) != 1 || !Character.isLetterOrDigit(key.codePointAt(0))) {
            throw new Refusal("The key " + Words.quoted(typed) + " must be one letter or digit.");
        }
        if (RESERVED.contains(key)) {
            throw new Refusal("The key " + Words.titleCase(key) + " is reserved for the game's commands.");
        }
        return Words.titleCase(key);
    }

    /** Returns a verb as a table spells it, or refuses it. */
    public static String verb(String typed) {
        String verb = Words.lowerCase(typed);
        requireFit("verb", verb, LONGEST_VERB);
        return verb;
    }

    /** Gives "Dry Grass" and "dry-grass" one form, since they would share an id. */
    public static String lookupForm(String name) {
        return Words.fold(withoutStop(name)).replace(' ', '-');
    }

    /** Drops the marks that close a sentence. */
    public static String withoutStop(String text) {
        int end = text.length();
        while (end > 0 && STOPS.indexOf(text.charAt(end - 1)) >= 0) {
            end--;
        }
        return text.substring(0, end);
    }

    private static void requireFit(String what, String text, int longest) {
        if (text.isEmpty()) {
            throw new Refusal("A " + what + " is missing.");
        }
        String culprit = "The " + what + " " + Words.quoted(text);
        if (Words.length(text) > longest) {
            throw new Refusal(culprit + " is longer than " + longest + " characters.");
        }
        if (ControlCharacters.occurIn(text)) {
            throw new Refusal(culprit + " holds a control character.");
        }
        if ((" " + text).contains(" #")) {
            throw new Refusal(culprit + " has a word that starts with '#', as a comment does.");
        }
    }
}
