package sps.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import sps.core.play.Transcript;
import sps.core.rules.Rules;
import sps.core.rules.Shape;

/** Reads people's games: one a line, with the person's shapes as R, P and S, a space, and their opponent's. */
final class RecordedGames {
    static final Rules RULES = Rules.named("standard");

    private RecordedGames() {}

    static List<Transcript> read(String file) throws IOException {
        return Files.readAllLines(Path.of(file)).stream()
                .map(line -> line.split(" ", 2))
                .map(sides -> Transcript.of(RULES, shapes(sides[0]), shapes(sides[1])))
                .toList();
    }

    static List<Shape> shapes(String keys) {
        return keys.chars()
                .mapToObj(key -> RULES.shape(Character.toString(key)))
                .toList();
    }
}
