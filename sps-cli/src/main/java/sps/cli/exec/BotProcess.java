package sps.cli.exec;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import com.google.common.base.Throwables;
import com.google.common.util.concurrent.ThreadFactoryBuilder;
import java.io.IOException;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntPredicate;

/**
 * A running bot that can be asked a question with a time limit. A thread of its own does the reading and writing,
 * because a pipe can be neither timed nor interrupted.
 */
final class BotProcess implements AutoCloseable {
    private static final long PULSE_NANOS = MILLISECONDS.toNanos(500);
    private static final long EXIT_MILLIS = 1000;
    private static final long GLANCE_NANOS = 200_000;

    /** Which lines to pass over, by their first byte, and what to add when no answer comes. */
    record Dialect(IntPredicate startsComment, String silenceHint) {}

    private final ProcessTree tree;
    private final Process process;
    private final Dialect dialect;
    private final BotPipes pipes;
    private final ExecutorService courier = Executors.newSingleThreadExecutor(
            new ThreadFactoryBuilder().setDaemon(true).setNameFormat("sps-exec").build());
    private boolean responsive;

    /** Starts the bot, or throws {@link BotFailure}. */
    BotProcess(List<String> command, Dialect dialect) {
        try {
            this.tree = ProcessTree.start(command);
        } catch (IOException e) {
            String cause = String.valueOf(Throwables.getRootCause(e).getMessage());
            throw new BotFailure(command.get(0) + " could not be started: " + cause.replaceFirst("^error=\\d+, ", ""));
        }
        this.dialect = dialect;
        this.process = tree.process();
        this.pipes = new BotPipes(process.getOutputStream(), process.getInputStream(), dialect.startsComment());
    }

    /** Sends the lines and returns the bot's answer, or throws {@link BotFailure}. */
    String ask(String lines, Duration limit) {
        boolean first = !responsive;
        responsive = false;
        try {
            String answer = await(courier.submit(() -> pipes.exchange(lines)), limit);
            if (first) {
                tree.takeCensus();
            }
            responsive = true;
            return answer;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new BotFailure("it was stopped");
        }
    }

    private String await(Future<String> answer, Duration limit) throws InterruptedException {
        // Counted in pulses, so that time spent suspended by Ctrl-Z costs a bot one pulse at most.
        for (long left = limit.toNanos(); left > 0; left -= PULSE_NANOS) {
            // A dead bot's output stays open for as long as a child of it lives.
            boolean dead = !process.isAlive();
            try {
                return answer.get(Math.min(left, PULSE_NANOS), NANOSECONDS);
            } catch (TimeoutException silent) {
                if (dead) {
                    break;
                }
            } catch (ExecutionException e) {
                throw e.getCause() instanceof BotFailure failure ? failure : ended();
            }
        }
        BigDecimal seconds = BigDecimal.valueOf(limit.toNanos(), 9).stripTrailingZeros();
        String silence = "it gave no answer in " + seconds.toPlainString() + " s" + dialect.silenceHint();
        throw process.isAlive() ? new BotFailure(silence) : ended();
    }

    /** Listens until a time of {@link System#nanoTime()}, and at least once, for a line that no question asked for. */
    boolean speaksUnasked(long until) {
        try {
            while (responsive) {
                if (pipes.holdsUnaskedLine()) {
                    return true;
                }
                if (until - System.nanoTime() <= 0 || Thread.currentThread().isInterrupted()) {
                    break;
                }
                LockSupport.parkNanos(GLANCE_NANOS);
            }
        } catch (IOException gone) {
            // The next question will find that out.
        }
        return false;
    }

    /** The wait also lets a Ctrl-C that killed the bot reach this program, before the death counts as a forfeit. */
    private BotFailure ended() throws InterruptedException {
        if (!process.waitFor(EXIT_MILLIS, MILLISECONDS)) {
            return new BotFailure("it closed its output");
        }
        if (process.exitValue() == 130) {
            Thread.sleep(EXIT_MILLIS);
        }
        return new BotFailure("it exited with status " + process.exitValue());
    }

    /** A bot in good order is given a moment to end by itself. */
    @Override
    public void close() {
        close(Duration.ofMillis(EXIT_MILLIS));
    }

    void close(Duration grace) {
        tree.takeCensus();
        courier.execute(pipes::closeInput);
        courier.shutdown();
        try {
            if (responsive) {
                process.waitFor(grace.toNanos(), NANOSECONDS);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } finally {
            tree.kill();
        }
    }
}
