package sps.core.rules;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import sps.core.internal.Names;
import sps.core.internal.Words;

/** Finds the shape for a word that is no key, name or id of a table as it stands. */
final class LooseMatch {
    private LooseMatch() {}

    static Optional<Shape> find(String word, List<Shape> shapes, Map<String, Integer> indexByWord) {
        return asAName(word, shapes)
                .or(() -> Gestures.meanings(word).stream()
                        .flatMap(meaning -> Stream.ofNullable(indexByWord.get(meaning)))
                        .findFirst()
                        .map(shapes::get));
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
