package sps.core.rules;

import java.util.List;
import java.util.regex.Pattern;

/** The emoji that people send for the usual shapes. */
final class Gestures {
    private static final Pattern SKIN_TONE = Pattern.compile("[\\x{1F3FB}-\\x{1F3FF}]");

    private Gestures() {}

    /** Lists the words to try for a folded emoji: first itself without a skin tone, as a table may have it for a name. */
    static List<String> meanings(String word) {
        String bare = SKIN_TONE.matcher(word).replaceAll("");
        return switch (bare) {
            case "✊", "👊", "🪨" -> List.of(bare, "rock");
            case "✋", "🖐", "📄" -> List.of(bare, "paper");
            case "✌", "✂" -> List.of(bare, "scissors");
            case "🦎" -> List.of(bare, "lizard");
            case "🖖" -> List.of(bare, "spock");
            default -> List.of();
        };
    }
}
