package sps.cli.terminal;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.ClosedChannelException;
import java.nio.channels.ReadableByteChannel;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import sps.core.host.Typed;
import sps.core.rules.InvalidInputException;

/** Reads trimmed lines in bounded memory. Another thread can end the input, even during a read. */
public final class Input {
    private static final int LONGEST_LINE = 4096;
    private static final int LONGEST_LINE_IN_BYTES = 4 * LONGEST_LINE + 8;
    private static final long RETRY_NANOS = 10_000_000;

    private final ReadableByteChannel channel;
    private final Charset charset;
    private final boolean isTerminal;
    private final ByteBuffer buffer = ByteBuffer.allocate(1 << 16).flip();
    private volatile boolean ended;

    /** Reads from a channel, which {@link #end()} closes. */
    public Input(ReadableByteChannel channel, Charset charset, boolean isTerminal) {
        this.channel = channel;
        this.charset = charset;
        this.isTerminal = isTerminal;
    }

    /** Says whether a person is typing. */
    public boolean isTerminal() {
        return isTerminal;
    }

    /** Says whether no more lines will come. */
    public boolean hasEnded() {
        return ended;
    }

    /** Ends the input, from any thread. */
    public void end() {
        ended = true;
        try {
            channel.close();
        } catch (IOException alreadyUnusable) {
            // Which is all that closing was for.
        }
    }

    /**
     * Returns the next line, or empty at the end. {@code beforeWaiting} runs only when no input is at hand, so piped
     * play costs no flush per round.
     *
     * @throws InvalidInputException for a line that is too long or is not text, having skipped it
     */
    Optional<String> readLine(Runnable beforeWaiting) {
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        while (!ended && (buffer.hasRemaining() || fill(beforeWaiting))) {
            byte next = buffer.get();
            if (next == '\n') {
                return Optional.of(decode(line));
            }
            if (line.size() <= LONGEST_LINE_IN_BYTES) {
                line.write(next);
            }
        }
        boolean lastLineLacksNewline = line.size() > 0 && channel.isOpen();
        return lastLineLacksNewline ? Optional.of(decode(line)) : Optional.empty();
    }

    private boolean fill(Runnable beforeWaiting) {
        beforeWaiting.run();
        buffer.clear();
        try {
            // Nothing read means that whoever started us left the stream non-blocking.
            while (channel.read(buffer) == 0) {
                LockSupport.parkNanos(RETRY_NANOS);
            }
        } catch (ClosedChannelException endedByCtrlC) {
            buffer.clear();
        } catch (IOException e) {
            throw new Failure("Cannot read standard input: " + e.getMessage() + ".");
        }
        if (!buffer.flip().hasRemaining()) {
            ended = true;
        }
        return !ended;
    }

    private String decode(ByteArrayOutputStream line) {
        if (line.size() > LONGEST_LINE_IN_BYTES) {
            throw tooLong();
        }
        String text;
        try {
            text = charset.newDecoder()
                    .decode(ByteBuffer.wrap(line.toByteArray()))
                    .toString();
        } catch (CharacterCodingException notText) {
            throw new InvalidInputException(
                    "That line is not text in " + charset + ". Type or save it in that encoding.");
        }
        if (text.codePointCount(0, text.length() - (text.endsWith("\r") ? 1 : 0)) > LONGEST_LINE) {
            throw tooLong();
        }
        return Typed.trim(text);
    }

    private static InvalidInputException tooLong() {
        return new InvalidInputException("That line is too long: the limit is 4,096 characters.");
    }
}
