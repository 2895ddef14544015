package sps.core.records;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import sps.core.internal.ControlCharacters;
import sps.core.play.Score;
import sps.core.records.disk.Row;

/** One line of the hall of fame: a checksum, then twelve fields, with tabs between. */
record StoredGame(Instant playedAt, String name, Score score, Category category) {
    String line() {
        return Row.of(List.of(
                playedAt.truncatedTo(ChronoUnit.SECONDS).toString(),
                name,
                Long.toString(score.wins()),
                Long.toString(score.draws()),
                Long.toString(score.losses()),
                Long.toString(score.points()),
                Long.toString(score.opponentPoints()),
                category.rulesName(),
                category.rulesDigest(),
                category.scoring(),
                category.opponent(),
                category.isSeeded() ? "seeded" : "unseeded"));
    }

    /** Empty if the fields make no sense, although their checksum was right. */
    static Optional<StoredGame> parse(List<String> fields) {
        String[] field = fields.toArray(new String[0]);
        try {
            long[] n = Arrays.stream(field, 2, 7).mapToLong(Long::parseLong).toArray();
            return Optional.of(new StoredGame(
                    Instant.parse(field[0]),
                    ControlCharacters.mask(field[1]),
                    Score.of(n[0], n[1], n[2], n[3], n[4]),
                    new Category(field[7], field[8], field[9], field[10], field[11].equals("seeded"))));
        } catch (IllegalArgumentException | DateTimeException notOurs) {
            return Optional.empty();
        }
    }
}
