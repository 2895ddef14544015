package sps.core.records.older;

import static java.nio.file.StandardOpenOption.READ;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.DateTimeException;
import java.util.Locale;
import sps.core.records.disk.Lines;
import sps.core.records.disk.Trouble;

/** The files of releases up to 2.0.0, in the order in which they are removed: none is misread once those before it have gone. */
enum OldFile {
    /** The match's id, when it was kept, the size of the hall then, and a game as the hall has it but without its name. */
    ENTERING(1, 15),
    /** The id of a party or a dismissed match, a guest's or an event's number, the time, the kind, a name, an event. */
    PARTIES(1, 6),
    /** The time, the name, a score in five fields, the rules' name and digest, the scoring, the opponent, whether seeded. */
    HALL_OF_FAME(1, 12),
    /** The id, when begun, when kept, two names, the terms in seven fields, the position, the rounds, the result. */
    JOURNAL(2, 15),
    /** The old name and the new one, of a renaming that was cut short. */
    RENAMING(1, 2);

    private final int newestFormat;
    private final int fields;

    OldFile(int newestFormat, int fields) {
        this.newestFormat = newestFormat;
        this.fields = fields;
    }

    private String word() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    Path in(Path folder) {
        return folder.resolve(word() + ".txt");
    }

    /** Reads the sound lines, if there is such a file. The others go to {@code damaged}, with any that the reader throws on. */
    void read(Path folder, OutputStream damaged, Lines.Reader reader) throws IOException {
        if (!Files.isRegularFile(in(folder))) {
            return;
        }
        try (FileChannel channel = open(folder)) {
            new Lines(channel).forEach(line -> {
                try {
                    if (line.fields().size() == fields) {
                        reader.read(line);
                    } else if (!line.fields().isEmpty()) {
                        throw new IllegalArgumentException("not a line of " + word());
                    }
                    // A change of name marked a line with a tab as it began to paint it over.
                    line.copyWreckage(
                            line.hasOuterTab() && line.fields().isEmpty() ? OutputStream.nullOutputStream() : damaged);
                } catch (IllegalArgumentException | IndexOutOfBoundsException | DateTimeException senseless) {
                    line.senseless().copyWreckage(damaged);
                }
            });
        }
    }

    FileChannel open(Path folder) throws IOException {
        try (FileChannel channel = FileChannel.open(in(folder), READ)) {
            new Lines(channel).requireFormat("sps-" + word(), newestFormat);
        } catch (IOException e) {
            throw Trouble.of("Cannot read", in(folder), e);
        }
        return FileChannel.open(in(folder), READ);
    }
}
