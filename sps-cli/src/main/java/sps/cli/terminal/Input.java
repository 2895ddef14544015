package sps.cli.terminal;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.ReadableByteChannel;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import sps.core.rules.InvalidInputException;

/** Reads lines in bounded memory. Another thread can end the input, even during a read. */
public final class Input {
    private static final int LONGEST_LINE = 4096;
    private static final int LONGEST_LINE_IN_BYTES = 4 * LONGEST_LINE + 8;

    private final StoppableReads reads;
    private final Charset encoding;
    private final boolean isTerminal;
    private final Supplier<Runnable> hider;
    private ByteBuffer buffer = ByteBuffer.allocate(0);
    private byte previous;
    private volatile boolean ended;
    private @Nullable Runnable unhide;

    /** Reads from a channel that echoes nothing by itself. */
    public Input(ReadableByteChannel channel, Charset charset, boolean isTerminal) {
        this(channel, charset, isTerminal, () -> () -> {});
    }

    /** {@code hider} stops a terminal from showing what is typed, and returns what undoes that. */
    Input(ReadableByteChannel channel, Charset encoding, boolean isTerminal, Supplier<Runnable> hider) {
        this.reads = new StoppableReads(channel);
        this.encoding = encoding;
        this.isTerminal = isTerminal;
        this.hider = hider;
    }

    /** Says whether a person is typing. */
    public boolean isTerminal() {
        return isTerminal;
    }

    /** Says whether no more lines will come. */
    public boolean hasEnded() {
        return ended;
    }

    /** Ends the input and leaves the terminal as it was found, from any thread. */
    public synchronized void end() {
        ended = true;
        showTyping();
        reads.stop();
    }

    /** Keeps all answers off the screen until {@link #showTyping()}, also those that are typed ahead of a question. */
    public synchronized void hideTyping() {
        if (!ended && unhide == null) {
            unhide = isTerminal ? hider.get() : () -> {};
        }
    }

    /** Shows answers again, if they were hidden. */
    public synchronized void showTyping() {
        if (unhide != null) {
            unhide.run();
            unhide = null;
        }
    }

    synchronized boolean isHidden() {
        return unhide != null;
    }

    /**
     * Returns the next line, which ends with LF, CR or both, or empty at the end. {@code beforeWaiting} runs only when
     * no input is at hand, so piped play costs no flush per round.
     *
     * @throws InvalidInputException for a line that is too long or is not text, having skipped it
     */
    Optional<String> readLine(Runnable beforeWaiting) {
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        while (!ended && (buffer.hasRemaining() || fill(beforeWaiting))) {
            byte next = buffer.get();
            boolean completesCrLf = next == '\n' && previous == '\r';
            previous = next;
            if (completesCrLf) {
                continue;
            }
            if (next == '\n' || next == '\r') {
                return Optional.of(decode(line.toByteArray()));
            }
            if (line.size() <= LONGEST_LINE_IN_BYTES) {
                line.write(next);
            }
        }
        boolean lastLineLacksNewline = line.size() > 0 && !reads.isStopped();
        return lastLineLacksNewline ? Optional.of(decode(line.toByteArray())) : Optional.empty();
    }

    private boolean fill(Runnable beforeWaiting) {
        beforeWaiting.run();
        try {
            buffer = reads.next();
        } catch (IOException e) {
            if (!isTerminal) {
                throw new Failure("Cannot read standard input: " + e.getMessage() + ".");
            }
            // The terminal has gone, which ends a game as Ctrl-D would.
            end();
        }
        if (!buffer.hasRemaining()) {
            ended = true;
        }
        return !ended;
    }

    private String decode(byte[] line) {
        String text = new String(line, encoding);
        if (text.codePointCount(0, text.length()) > LONGEST_LINE) {
            throw new InvalidInputException("That line is too long: the limit is 4,096 characters.");
        }
        if (!isTerminal && text.indexOf(0) >= 0) {
            // No text holds a zero byte, so a script is told that it failed.
            throw new Failure("Cannot read standard input: it is not text in UTF-8. Save it as UTF-8.");
        }
        if (!Arrays.equals(text.getBytes(encoding), line)) {
            throw new InvalidInputException(
                    "That line is not text in " + encoding + ". Type or save it in that encoding.");
        }
        return text;
    }
}
