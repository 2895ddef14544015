package sps.cli.exec;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.function.IntPredicate;

/** Lines to and from a bot. A call can block for as long as the bot likes, unless it says otherwise. */
final class BotPipes {
    private static final int MAX_LINE = 4096;

    private final OutputStream toBot;
    private final InputStream fromBot;
    private final IntPredicate startsComment;
    private boolean inComment;
    private final byte[] line = new byte[MAX_LINE];

    BotPipes(OutputStream toBot, InputStream fromBot, IntPredicate startsComment) {
        this.startsComment = startsComment;
        this.toBot = toBot;
        this.fromBot = fromBot;
    }

    /** Sends the lines, and returns the next one that is no comment. It throws if the bot's output has ended. */
    String exchange(String lines) throws IOException {
        try {
            toBot.write(lines.getBytes(UTF_8));
            toBot.flush();
        } catch (IOException ignored) {
            // The bot has gone. Whether that shows here is a matter of timing, so its output alone decides.
        }

        int next = fromBot.read();
        while (next != -1 && passesOver(next)) {
            next = fromBot.read();
        }
        int length = 0;
        for (; next != '\n'; next = fromBot.read()) {
            if (next == -1) {
                throw new EOFException();
            }
            if (length == MAX_LINE) {
                throw new BotFailure("it wrote over " + MAX_LINE + " bytes without ending the line");
            }
            line[length++] = (byte) next;
        }
        return new String(line, 0, length, UTF_8);
    }

    /** Takes the next byte between two answers, and says whether it belongs to a comment. */
    private boolean passesOver(int next) {
        boolean comment = inComment || startsComment.test(next);
        inComment = comment && next != '\n';
        return comment;
    }

    /** Says, without blocking, whether more than comments has come. If so, the next line is spoilt. */
    boolean holdsUnaskedLine() throws IOException {
        for (int waiting = fromBot.available(); waiting > 0; waiting--) {
            if (!passesOver(fromBot.read())) {
                return true;
            }
        }
        return false;
    }

    void closeInput() {
        try {
            toBot.close();
        } catch (IOException ignored) {
            // The bot has gone already.
        }
    }
}
