package sps.wording;

import java.util.Optional;
import java.util.stream.Stream;
import sps.core.host.Typed;

/** What a player may type in a match besides a shape. No table has a shape of these keys or words. */
public enum MatchCommand {
    STATISTICS("G", "g"),
    HELP("H", "help"),
    QUIT("Q", "quit");

    private final String key;
    private final String word;

    MatchCommand(String key, String word) {
        this.key = key;
        this.word = word;
    }

    /** Finds the command for a key or a word, in any case. */
    public static Optional<MatchCommand> of(String typed) {
        return Stream.of(values()).filter(command -> command.isMeantBy(typed)).findFirst();
    }

    /** Says whether this is the command for a key or a word, in any case. */
    public boolean isMeantBy(String typed) {
        return Typed.trim(typed).equalsIgnoreCase(key) || Typed.trim(typed).equalsIgnoreCase(word);
    }

    /** Returns its key. */
    public String key() {
        return key;
    }
}
