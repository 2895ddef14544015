package sps.swing;

import com.google.common.util.concurrent.Uninterruptibles;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import javax.swing.SwingUtilities;
import sps.swing.flow.BackgroundFiles;

/** Stores what would be lost with the window, whether it is closed or the process is told to end. */
final class Farewell {
    /** A process that has been told to end does not wait for ever on a disk. */
    private static final long PATIENCE_SECONDS = 15;

    private final WindowContent content;
    private final WindowSize size;
    private final BackgroundFiles files;
    private final CountDownLatch stored = new CountDownLatch(1);

    Farewell(WindowContent content, WindowSize size, BackgroundFiles files) {
        this.content = content;
        this.size = size;
        this.files = files;
    }

    /** Starts the storing, on the event thread. */
    void store() {
        content.leave();
        size.changed().ifPresent(now -> files.remember(remembered -> remembered.withSize(now), content::warn));
        files.afterAll(stored::countDown);
    }

    /** Has Ctrl-C, SIGTERM and SIGHUP wait for the storing. */
    void watchForSignals() {
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            if (stored.getCount() > 0) {
                SwingUtilities.invokeLater(this::store);
                if (!Uninterruptibles.awaitUninterruptibly(stored, PATIENCE_SECONDS, TimeUnit.SECONDS)) {
                    System.err.println("sps gui: The disk did not answer, so the last match may not have been saved.");
                }
            }
        }));
    }
}
