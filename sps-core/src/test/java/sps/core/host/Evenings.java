package sps.core.host;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import sps.core.play.Duel;
import sps.core.play.Round;
import sps.core.play.Transcript;
import sps.core.records.disk.Line;
import sps.core.rules.Rules;

/** Lets the host's tests read like play. */
final class Evenings {
    /** P wins it, X loses it, and S leaves it open. */
    static final Setup ONE_WIN =
            Setup.of("classic").with(Setup.Part.LENGTH, "wins:1").with(Setup.Part.OPPONENT, "script:stone");

    private Evenings() {}

    /** Plays the keys in the host's current match. In a duel they alternate, first person first. */
    static Sitting play(Host host, String keys) {
        return play(host.current(), keys);
    }

    static Sitting play(Sitting sitting, String keys) {
        Rules rules = sitting.setup().game().rules();
        for (int i = 0; i < keys.length() && !sitting.isOver(); i++) {
            if (sitting.setup().isDuel()) {
                sitting.choose(Duel.Side.values()[i % 2], rules.shape(keys.substring(i, i + 1)));
            } else {
                sitting.play(rules.shape(keys.substring(i, i + 1)));
            }
        }
        return sitting;
    }

    /** Plays the keys, stops, and returns what could not be stored. */
    static List<String> playAndKeep(Host host, String keys) {
        return playAndKeep(host.current(), keys);
    }

    static List<String> playAndKeep(Sitting sitting, String keys) {
        play(sitting, keys).quit();
        return sitting.keep();
    }

    static List<String> keep(Records records, Setup setup, String name, String keys) {
        Host host = Host.open(setup, records);
        host.seat(name);
        return playAndKeep(host, keys);
    }

    static Setup duelWith(String second) {
        return Setup.of("classic").with(Setup.Part.LENGTH, "wins:1").with(Setup.Part.VERSUS, second);
    }

    static void assertNoFileHolds(Path home, String... names) throws IOException {
        try (Stream<Path> files = Files.walk(home)) {
            assertThat(files.filter(Files::isRegularFile))
                    .isNotEmpty()
                    .allSatisfy(file -> assertThat(new String(Files.readAllBytes(file), UTF_8))
                            .doesNotContain(names));
        }
    }

    /** Returns a line of a stored file with some text replaced, and a true checksum. */
    static String forged(String line, String part, String replacement) {
        return new String(Line.of(List.of(line.substring(9).replace(part, replacement))), UTF_8);
    }

    static boolean hasMarks(Host host) {
        Leaderboard table = host.leaderboard();
        return table.rows().stream().anyMatch(row -> table.mark(row).isPresent());
    }

    static List<Round> rounds(Sitting sitting) {
        return sitting.transcript().orElseThrow().rounds();
    }

    static List<Transcript> transcripts(PlayerRecord player) {
        List<Transcript> transcripts = new ArrayList<>();
        player.forEachTranscript(transcripts::add);
        return transcripts;
    }
}
