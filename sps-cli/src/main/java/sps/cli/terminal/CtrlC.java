package sps.cli.terminal;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/**
 * Turns Ctrl-C into an orderly end: it asks the work to stop, then keeps the process alive until {@link #close()}, so
 * that the usual code prints the results. Flush before closing.
 */
public final class CtrlC implements AutoCloseable {
    /** Bounded, in case the output is stuck too. */
    private static final long PATIENCE_SECONDS = 15;

    private final CountDownLatch finished = new CountDownLatch(1);
    private final Thread hook;
    private volatile boolean pressed;

    /** Starts to listen; {@code stopWork} runs on another thread. */
    public CtrlC(Runnable stopWork) {
        hook = new Thread(() -> {
            pressed = true;
            stopWork.run();
            try {
                finished.await(PATIENCE_SECONDS, TimeUnit.SECONDS);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            }
        });
        Runtime.getRuntime().addShutdownHook(hook);
    }

    /** Says whether the process has been told to end. */
    public boolean wasPressed() {
        return pressed;
    }

    @Override
    public void close() {
        finished.countDown();
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException alreadyRunning) {
            // The hook has just been released, and the process ends with it.
        }
    }
}
