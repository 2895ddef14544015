package sps.core.rules;

import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** The emoji that people send for the usual shapes. */
final class Gestures {
    private static final Pattern SKIN_TONE = Pattern.compile("[\\x{1F3FB}-\\x{1F3FF}]");
    private static final Map<String, String> NAMES = Map.of(
            "✊",
            "rock",
            "👊",
            "rock",
            "🪨",
            "rock",
            "✋",
            "paper",
            "🖐",
            "paper",
            "📄",
            "paper",
            "✌",
            "scissors",
            "✂",
            "scissors",
            "🦎",
            "lizard",
            "🖖",
            "spock");

    private Gestures() {}

    /** Lists the words to try for a folded emoji: first itself without a skin tone, as a table may have it for a name. */
    static List<String> meanings(String word) {
        String bare = SKIN_TONE.matcher(word).replaceAll("");
        String name = NAMES.get(bare);
        return name == null ? List.of() : List.of(bare, name);
    }
}
