package sps.core.records.disk;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import sps.core.internal.ControlCharacters;
import sps.core.play.Score;

/**
 * One line of the hall of fame.
 *
 * @param category the rules' name and digest, the scoring, the opponent, and {@code seeded} or {@code unseeded}
 */
public record StoredGame(Instant playedAt, String name, Score score, List<String> category) {

    StoredGame named(String other) {
        return new StoredGame(playedAt, other, score, category);
    }

    List<String> fields() {
        List<String> fields =
                new ArrayList<>(List.of(playedAt.truncatedTo(ChronoUnit.SECONDS).toString(), name));
        for (long count :
                List.of(score.wins(), score.draws(), score.losses(), score.points(), score.opponentPoints())) {
            fields.add(Long.toString(count));
        }
        fields.addAll(category);
        return fields;
    }

    /** Empty if the fields make no sense, although their checksum was right. */
    static Optional<StoredGame> parse(List<String> fields) {
        try {
            long[] n = fields.subList(2, 7).stream().mapToLong(Long::parseLong).toArray();
            return Optional.of(new StoredGame(
                    Instant.parse(fields.get(0)),
                    ControlCharacters.mask(fields.get(1)),
                    Score.of(n[0], n[1], n[2], n[3], n[4]),
                    fields.subList(7, 12)));
        } catch (IllegalArgumentException | DateTimeException notOurs) {
            return Optional.empty();
        }
    }
}
