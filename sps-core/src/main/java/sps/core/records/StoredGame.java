package sps.core.records;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Optional;
import java.util.zip.CRC32;
import sps.core.internal.ControlCharacters;
import sps.core.play.Score;

/** One line of the hall of fame: a checksum, then twelve fields, with tabs between. */
record StoredGame(Instant playedAt, String name, Score score, Category category) {
    private static final int FIELDS = 12;
    private static final int CHECKSUM_DIGITS = 8;

    String line() {
        String fields = String.join(
                "\t",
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
                category.isSeeded() ? "seeded" : "unseeded");
        return checksum(fields) + "\t" + fields;
    }

    /** Counts back from the end of a line, so that an entry is found even when wreckage precedes it; -1 if too short. */
    static int start(String line) {
        int tab = line.length();
        for (int i = 0; i < FIELDS && tab >= 0; i++) {
            tab = line.lastIndexOf('\t', tab - 1);
        }
        return Math.max(-1, tab - CHECKSUM_DIGITS);
    }

    /** Takes a line from its {@link #start}; empty if it is damaged. */
    static Optional<StoredGame> parse(String entry) {
        String fields = entry.substring(CHECKSUM_DIGITS + 1);
        if (!entry.startsWith(checksum(fields))) {
            return Optional.empty();
        }
        String[] field = fields.split("\t", -1);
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

    private static String checksum(String fields) {
        CRC32 crc = new CRC32();
        crc.update(fields.getBytes(UTF_8));
        return HexFormat.of().toHexDigits((int) crc.getValue());
    }
}
