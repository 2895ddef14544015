package sps.core.records.disk;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a stored file line by line, without holding it as a whole. Any of the three line endings will do. */
public final class Lines {
    private static final int BLOCK_BYTES = 1 << 16;

    /** Enough for a header, and for most lines. */
    private static final int PEEK_BYTES = 512;

    /** Takes one line after another. */
    @FunctionalInterface
    public interface Reader {
        /** Takes a line that is not empty. */
        void read(Line line) throws IOException;
    }

    private final @Nullable FileChannel channel;
    private final byte[] image;
    private final String[] above = Collections.nCopies(32, "").toArray(new String[0]);

    /** Reads a file. */
    public Lines(FileChannel channel) {
        this.channel = channel;
        this.image = new byte[0];
    }

    /** Reads what stands in for a file. */
    public Lines(byte[] image) {
        this.channel = null;
        this.image = image;
    }

    /** Counts the bytes. */
    public long size() throws IOException {
        return channel == null ? image.length : channel.size();
    }

    /** Refuses a file that this release must not touch. A damaged header passes, because every line has its own checksum. */
    public void requireFormat(String kind, int newest) throws IOException {
        String start = text(0, PEEK_BYTES);
        if (start.startsWith(kind + " " + newest + "\n")) {
            return;
        }
        Matcher header = Pattern.compile("\\W*" + kind + " ([0-9]{1,9})\\b").matcher(start);
        if (header.lookingAt() && Integer.parseInt(header.group(1)) > newest) {
            throw new IOException("It has format " + header.group(1) + ", from a newer sps, and was left untouched");
        }
        if (start.contains("s\0p\0s\0-\0")) {
            throw new IOException("It was saved as UTF-16, and was left untouched. Save it as UTF-8");
        }
    }

    /** Reads every line. */
    public void forEach(Reader reader) throws IOException {
        forEach(0, 1, reader);
    }

    /** Reads from a place in the line of some number, and returns the number of the line in which the file ends. */
    public long forEach(long start, long firstNumber, Reader reader) throws IOException {
        long size = size();
        long number = firstNumber;
        byte lastEnding = 0;
        int most = BLOCK_BYTES;
        for (long at = start; at < size; ) {
            byte[] block = bytes(at, (int) Math.min(most, size - at));
            int from = 0;
            for (int end = endOfLine(block, 0); end < block.length; end = endOfLine(block, from)) {
                if (end > from) {
                    reader.read(Line.parse(block, from, end, at + from, number, above));
                }
                number += end == from && block[end] == '\n' && lastEnding == '\r' ? 0 : 1;
                lastEnding = block[end];
                from = end + 1;
            }
            if (block.length < most) {
                if (from < block.length) {
                    reader.read(Line.parse(block, from, block.length, at + from, number, above));
                }
                break;
            }
            most = from == 0 ? 2 * most : BLOCK_BYTES;
            at += from;
        }
        return number;
    }

    /** Returns the fields of the line that begins at a place; none if it is damaged. */
    public List<String> fieldsAt(long offset) throws IOException {
        for (int most = PEEK_BYTES; ; most *= 4) {
            byte[] block = bytes(offset, most);
            int end = endOfLine(block, 0);
            if (end < most) {
                return end == 0
                        ? List.of()
                        : Line.parse(block, 0, end, offset, 0, above).fields();
            }
        }
    }

    private static int endOfLine(byte[] block, int from) {
        int end = from;
        while (end < block.length && block[end] != '\n' && block[end] != '\r') {
            end++;
        }
        return end;
    }

    /** Returns so many bytes at most, a character for each. */
    public String text(long from, int most) throws IOException {
        return new String(bytes(from, most), ISO_8859_1);
    }

    private byte[] bytes(long from, int most) throws IOException {
        if (channel == null) {
            return Arrays.copyOfRange(
                    image, (int) Math.min(from, image.length), (int) Math.min(from + most, image.length));
        }
        ByteBuffer bytes = ByteBuffer.allocate(most);
        int read = 0;
        while (bytes.hasRemaining() && read >= 0) {
            read = channel.read(bytes, from + bytes.position());
        }
        return bytes.hasRemaining() ? Arrays.copyOf(bytes.array(), bytes.position()) : bytes.array();
    }
}
