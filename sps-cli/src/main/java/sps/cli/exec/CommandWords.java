package sps.cli.exec;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import sps.core.arena.EntrantSpec;
import sps.core.rules.InvalidInputException;

/** Splits the command of an {@code exec:} spec into words. Only quotes are special, so Windows paths need no care. */
public final class CommandWords {
    private static final String QUOTED = "\"([^\"]*+)\"|'([^']*+)'";
    private static final Pattern WORD_OR_LONE_QUOTE = Pattern.compile("(?:[^ \"']++|" + QUOTED + ")++|[\"']");

    private CommandWords() {}

    /** Returns the words of a spec's command. A Java bot's source or class is one word, and a built-in bot has none. */
    public static List<String> of(EntrantSpec spec) {
        return switch (spec.kind()) {
            case EXEC -> split(spec.target());
            case JAVA -> List.of(spec.target());
            case BUILT_IN -> List.of();
        };
    }

    /** Returns the program and its arguments. */
    public static List<String> split(String command) {
        List<String> words = new ArrayList<>();
        for (Matcher word = WORD_OR_LONE_QUOTE.matcher(command); word.find(); ) {
            if (word.group().matches("[\"']")) {
                throw new InvalidInputException("A closing " + word.group() + " is missing from exec:" + command);
            }
            words.add(word.group().replaceAll(QUOTED, "$1$2"));
        }
        if (words.isEmpty() || words.get(0).isEmpty()) {
            throw new InvalidInputException("exec: needs a command after the colon, as in \"exec:python3 bot.py\".");
        }
        return words;
    }
}
