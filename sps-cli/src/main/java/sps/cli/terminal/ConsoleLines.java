package sps.cli.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.Writer;
import java.nio.ByteBuffer;
import java.nio.channels.ReadableByteChannel;

/** Makes lines of UTF-8 from a console's keys, and echoes them. Windows' own lines would pass through a code page. */
final class ConsoleLines implements ReadableByteChannel {
    /** More than {@link Input} accepts, and less than its buffer holds. */
    private static final int MOST_CHARACTERS = 10_000;

    /** Waits for a key, and returns its character, or 0 if it has none. */
    interface Keys {
        char next() throws IOException;
    }

    private final Keys keys;
    private final Writer screen;
    private volatile boolean hidden;

    ConsoleLines(Keys keys, Writer screen) {
        this.keys = keys;
        this.screen = screen;
    }

    Runnable hide() {
        hidden = true;
        return () -> hidden = false;
    }

    @Override
    public int read(ByteBuffer into) throws IOException {
        String line = "";
        for (char key = keys.next(); key != '\r' && key != '\n'; key = keys.next()) {
            boolean isCtrlZOrD = key == '\032' || key == '\004';
            if (isCtrlZOrD && line.isEmpty()) {
                return -1;
            } else if (key == '\b' || key == '\033') {
                String kept = key == '\b' ? line.replaceFirst("\\X\\z", "") : "";
                echo("\b \b".repeat(Text.width(line) - Text.width(kept)));
                line = kept;
            } else if ((key >= ' ' || key == '\t') && line.length() < MOST_CHARACTERS) {
                line += key == '\t' ? ' ' : key;
                // An emoji comes as two keys, and the first cannot be shown alone.
                echo(Character.isHighSurrogate(key) ? "" : Character.toString(line.codePointBefore(line.length())));
            }
        }
        echo("\r\n");
        byte[] bytes = (line + "\n").getBytes(UTF_8);
        into.put(bytes);
        return bytes.length;
    }

    private void echo(String text) throws IOException {
        if (!hidden) {
            screen.write(text);
        }
    }

    @Override
    public boolean isOpen() {
        return true;
    }

    @Override
    public void close() {}
}
