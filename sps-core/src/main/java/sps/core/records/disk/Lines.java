package sps.core.records.disk;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** A stored file while its lock is held. It is never in memory as a whole. */
final class OpenFile {
    private static final int BUFFER_BYTES = 1 << 16;

    @FunctionalInterface
    interface LineReader {
        void read(Line line, long number) throws IOException;
    }

    private final Path path;
    private final FileChannel channel;
    private final Header header;

    OpenFile(Path path, FileChannel channel, Header header) throws IOException {
        this.path = path;
        this.channel = channel;
        this.header = header;
        header.requireUsable(bytes(0, Header.PEEK_BYTES));
    }

    Header header() {
        return header;
    }

    long size() throws IOException {
        return channel.size();
    }

    /** Reads the lines that are there now, but for empty ones. Any of the three line endings will do. */
    void forEachLine(LineReader reader) throws IOException {
        forEachLineFrom(0, reader);
    }

    /** Likewise from a place in the file, from which lines are then numbered. */
    void forEachLineFrom(long start, LineReader reader) throws IOException {
        long size = size();
        long number = 1;
        StringBuilder line = new StringBuilder();
        char last = 0;
        for (long at = start; at < size; at += BUFFER_BYTES) {
            String chunk = bytes(at, (int) Math.min(BUFFER_BYTES, size - at));
            int from = 0;
            for (int i = 0; i < chunk.length(); i++) {
                char c = chunk.charAt(i);
                if (c == '\n' || c == '\r') {
                    pass(line.append(chunk, from, i), at + i, number, reader);
                    number += c == '\n' && last == '\r' ? 0 : 1;
                    from = i + 1;
                }
                last = c;
            }
            line.append(chunk, from, chunk.length());
        }
        pass(line, size, number, reader);
    }

    private void pass(StringBuilder line, long end, long number, LineReader reader) throws IOException {
        if (!line.isEmpty()) {
            reader.read(Line.parse(header, end - line.length(), line.toString()), number);
            line.setLength(0);
        }
    }

    /**
     * Reads every row.
     *
     * @param reader takes a line that has a row, and says whether its fields made sense
     * @return a sentence for each damaged line, and one if a change was cut short
     */
    List<String> forEachRow(Predicate<Line> reader) throws IOException {
        Set<String> warnings = new LinkedHashSet<>();
        forEachLine((line, number) -> {
            boolean read = line.hasRow() && reader.test(line);
            if (line.isUnsettled()) {
                warnings.add(
                        "Renaming or forgetting somebody in " + path + " was cut short. Do it again to finish it.");
            } else if (!line.wreckage().isEmpty() || read != line.hasRow()) {
                warnings.add("Line " + number + " of " + path + " is damaged, and "
                        + (read ? "only the game at its end could be read." : "was skipped."));
            }
        });
        return List.copyOf(warnings);
    }

    /** Reads what is now where a line once was. */
    Line lineAt(long offset, int length) throws IOException {
        return Line.parse(header, offset, bytes(offset, length));
    }

    private String bytes(long from, int most) throws IOException {
        ByteBuffer bytes = ByteBuffer.allocate(most);
        int read = 0;
        while (bytes.hasRemaining() && read >= 0) {
            read = channel.read(bytes, from + bytes.position());
        }
        return new String(bytes.array(), 0, bytes.position(), ISO_8859_1);
    }

    /**
     * Adds a whole line or, as on a full disk, nothing. It reads only the file's last byte, so it takes no longer as
     * the file grows. Returns where the line begins.
     */
    long append(String line) throws IOException {
        long size = size();
        // A line that was cut off is closed first, or it would swallow the new one.
        String lead = size == 0 ? header.first() + "\n" : bytes(size - 1, 1).equals("\n") ? "" : "\n";
        try {
            write(size, lead + line + "\n");
        } catch (IOException e) {
            cutTo(size);
            throw e;
        }
        return size + lead.length();
    }

    /** Has earlier releases leave the file alone, since it now holds a row that they would misread. */
    void raiseFormat() throws IOException {
        String firstLine = bytes(0, Header.PEEK_BYTES).lines().findFirst().orElse("");
        if (firstLine.stripTrailing().endsWith(header.first())) {
            write(firstLine.indexOf(header.first()), header.newest());
        }
    }

    void write(long at, String text) throws IOException {
        ByteBuffer left = ByteBuffer.wrap(text.getBytes(UTF_8));
        while (left.hasRemaining()) {
            channel.write(left, at + left.position());
        }
    }

    void cutTo(long size) throws IOException {
        if (size < size()) {
            channel.truncate(size);
        }
    }

    void awaitDisk() throws IOException {
        channel.force(false);
    }
}
