package sps.core.records.disk;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;

/** A stored file while its lock is held. */
final class OpenFile {
    private final FileChannel channel;
    private final Header header;

    OpenFile(FileChannel channel, Header header) throws IOException {
        this.channel = channel;
        this.header = header;
        header.requireUsable(new String(bytes(0, Header.PEEK_BYTES), UTF_8));
    }

    String text() throws IOException {
        return new String(bytes(), UTF_8);
    }

    byte[] bytes() throws IOException {
        return bytes(0, Integer.MAX_VALUE);
    }

    private byte[] bytes(long from, int most) throws IOException {
        ByteBuffer bytes = ByteBuffer.allocate((int) Math.min(most, channel.size() - from));
        int read = 0;
        while (bytes.hasRemaining() && read >= 0) {
            read = channel.read(bytes, from + bytes.position());
        }
        return bytes.array();
    }

    /** Reads only the file's last byte, so it takes no longer as the file grows. Returns where the line ends. */
    long append(String line) throws IOException {
        long size = channel.size();
        // A line that was cut off is closed first, or it would swallow the new one.
        String lead = size == 0 ? header.current() + "\n" : bytes(size - 1, 1)[0] == '\n' ? "" : "\n";
        byte[] bytes = (lead + line + "\n").getBytes(UTF_8);
        write(size, bytes);
        return size + bytes.length - 1;
    }

    void write(long at, byte[] bytes) throws IOException {
        ByteBuffer left = ByteBuffer.wrap(bytes);
        while (left.hasRemaining()) {
            channel.write(left, at + left.position());
        }
    }

    void awaitDisk() throws IOException {
        channel.force(false);
    }
}
