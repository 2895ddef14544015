package sps.cli.exec;

import java.util.ArrayList;
import java.util.List;
import sps.core.rules.InvalidInputException;

/** Splits the command of an {@code exec:} spec into words. Only quotes are special, so Windows paths need no care. */
public final class CommandWords {
    private static final char UNQUOTED = 0;

    private CommandWords() {}

    /** Returns the program and its arguments. */
    public static List<String> split(String command) {
        List<String> words = new ArrayList<>();
        StringBuilder word = new StringBuilder();
        boolean inWord = false;
        char quote = UNQUOTED;
        // The space at the end finishes the last word.
        for (char c : (command + " ").toCharArray()) {
            if (quote == UNQUOTED && c == ' ') {
                if (inWord) {
                    words.add(word.toString());
                }
                word.setLength(0);
                inWord = false;
                continue;
            }
            inWord = true;
            if (quote == UNQUOTED && (c == '"' || c == '\'')) {
                quote = c;
            } else if (c == quote) {
                quote = UNQUOTED;
            } else {
                word.append(c);
            }
        }
        if (quote != UNQUOTED) {
            throw new InvalidInputException("A closing " + quote + " is missing from exec:" + command);
        }
        if (words.isEmpty() || words.get(0).isEmpty()) {
            throw new InvalidInputException("exec: needs a command after the colon, as in \"exec:python3 bot.py\".");
        }
        return List.copyOf(words);
    }
}
