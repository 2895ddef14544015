package sps.core.rules;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import sps.core.internal.Names;
import sps.core.internal.Words;

/** Finds the shape for a word that is no key, name or id of a table as it stands. */
final class LooseMatch {
    private static final Pattern SKIN_TONE = Pattern.compile("[\\x{1F3FB}-\\x{1F3FF}]");

    private LooseMatch() {}

    static Optional<Shape> find(String word, List<Shape> shapes, Map<String, Integer> indexByWord) {
        return asAName(word, shapes).or(() -> asAGesture(word, indexByWord).map(shapes::get));
    }

    /** Reads the emoji that people send for the usual shapes, in any skin tone. A table may have one for a name. */
    private static Optional<Integer> asAGesture(String word, Map<String, Integer> indexByWord) {
        String bare = SKIN_TONE.matcher(word).replaceAll("");
        String usual = switch (bare) {
            case "✊", "👊", "🪨" -> "rock";
            case "✋", "🖐", "📄" -> "paper";
            case "✌", "✂" -> "scissors";
            case "🦎" -> "lizard";
            case "🖖" -> "spock";
            default -> null;
        };
        return Optional.ofNullable(usual).map(name -> indexByWord.get(indexByWord.containsKey(bare) ? bare : name));
    }

    /** A change of case can change a word's letters, as İ becomes an i and a dot. Those meet as people's names do. */
    private static Optional<Shape> asAName(String word, List<Shape> shapes) {
        if (Words.hasTooManyMarks(word)) {
            return Optional.empty();
        }
        String key = Names.key(word);
        List<Shape> alike = shapes.stream()
                .filter(shape -> key.equals(Names.key(shape.name())) || key.equals(Names.key(shape.id())))
                .toList();
        return alike.size() == 1 ? Optional.of(alike.get(0)) : Optional.empty();
    }
}
