package sps.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.HexFormat;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import sps.core.game.Game;

/** Writes a large data folder in the formats of 2.0.0, so that one folder serves to time that release and later ones. */
final class LargeFolder {
    static final int PEOPLE = 100;

    private static final String DIGEST = "837588be7e5b5014";
    private static final long LONG_AGO = 1_700_000_000_000L;
    private static final int GUESTS = 4;
    private static final int[][] ORDER_OF_PLAY = {{0, 1}, {2, 3}, {0, 2}, {1, 3}, {0, 3}, {1, 2}};

    private final Writer journal;
    private final Writer hall;
    private final Writer parties;
    private long matches;

    private LargeFolder(Writer journal, Writer hall, Writer parties) {
        this.journal = journal;
        this.hall = hall;
        this.parties = parties;
    }

    /** Fills it with so many matches, of which some are those of finished and of abandoned leagues of four. */
    static Path write(int matches, int finished, int abandoned) throws IOException {
        Path folder = Files.createTempDirectory("sps-benchmark");
        Files.writeString(
                Files.createDirectory(folder.resolve("tables")).resolve(DIGEST + ".txt"),
                Game.classic().rules().text());
        try (Writer journal = Files.newBufferedWriter(folder.resolve("journal.txt"));
                Writer hall = Files.newBufferedWriter(folder.resolve("hall-of-fame.txt"));
                Writer parties = Files.newBufferedWriter(folder.resolve("parties.txt"))) {
            journal.write("sps-journal 1\n");
            hall.write("sps-hall-of-fame 1\n");
            parties.write("sps-parties 1\n");
            LargeFolder large = new LargeFolder(journal, hall, parties);
            for (int party = 0; party < finished + abandoned; party++) {
                large.party(party, party < finished);
            }
            while (large.matches < matches) {
                large.game();
            }
        }
        return folder;
    }

    private static String person(long number) {
        return "Person " + number % PEOPLE;
    }

    private void game() throws IOException {
        match(person(matches), "", "points:10", "uniform", "paper,rock rock,paper ".repeat(4) + "paper,rock", "won");
        row(
                hall,
                Instant.ofEpochSecond(LONG_AGO / 1000 + matches),
                person(matches - 1),
                5,
                0,
                4,
                10,
                8,
                "classic",
                DIGEST,
                "points:10",
                "uniform",
                "unseeded");
    }

    /** An abandoned one is left in its third match. */
    private void party(int number, boolean isFinished) throws IOException {
        String id = HexFormat.of().toHexDigits(-1L - number);
        for (int guest = 0; guest < GUESTS; guest++) {
            row(parties, id, guest, now(), "guest", person(number + guest), "-");
        }
        int event = 0;
        row(parties, id, event++, now(), "event", "", "league 4 " + DIGEST + " wins:2 classic");
        for (int[] pair : ORDER_OF_PLAY) {
            boolean isLeft = !isFinished && event > 4;
            row(parties, id, event++, now(), "event", "", "seated " + pair[0] + " " + pair[1] + " " + (matches + 1));
            match(
                    person(number + pair[0]),
                    person(number + pair[1]),
                    "wins:2",
                    "",
                    isLeft ? "paper,rock" : "paper,rock paper,rock",
                    isLeft ? "left" : "won");
            if (isLeft) {
                return;
            }
            row(parties, id, event++, now(), "event", "", "finished 2 0 0 2 0");
        }
        row(parties, id, event, now(), "event", "", "ended");
    }

    private long now() {
        return LONG_AGO + 1000 * matches;
    }

    private void match(String first, String second, String length, String opponent, String rounds, String result)
            throws IOException {
        matches++;
        row(
                journal,
                HexFormat.of().toHexDigits(matches),
                now(),
                now(),
                first,
                second,
                "classic",
                "classic",
                DIGEST,
                length,
                opponent,
                "",
                "unproved",
                "",
                rounds,
                result);
    }

    private static void row(Writer file, Object... fields) throws IOException {
        String joined = Stream.of(fields).map(String::valueOf).collect(joining("\t"));
        CRC32 crc = new CRC32();
        crc.update(joined.getBytes(UTF_8));
        file.write(HexFormat.of().toHexDigits((int) crc.getValue()) + "\t" + joined + "\n");
    }
}
