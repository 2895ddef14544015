package sps.cli.exec;

import com.google.common.util.concurrent.Uninterruptibles;
import java.io.IOException;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** A bot's process and all that it starts, none of which may outlive this program. */
public final class ProcessTree {
    private static final Duration SWEEP_PAUSE = Duration.ofMillis(5);
    private static final int MAX_SWEEPS = 400;

    /** Also the lock under which a process is started, so that none slips past the shutdown hook. */
    private static final Set<ProcessTree> LIVING = new HashSet<>();

    private static final Set<Long> RUNNING_BOTS = ConcurrentHashMap.newKeySet();
    private static volatile boolean shuttingDown;

    static {
        try {
            Runtime.getRuntime().addShutdownHook(new Thread(ProcessTree::killAll, "sps-exec-shutdown"));
        } catch (IllegalStateException tooLate) {
            shuttingDown = true;
        }
    }

    private final Process process;
    private final boolean leadsSession;
    private final Set<ProcessHandle> relatives = new HashSet<>();
    private boolean killed;

    private ProcessTree(Process process, boolean leadsSession) {
        this.process = process;
        this.leadsSession = leadsSession;
    }

    static ProcessTree start(List<String> command) throws IOException {
        Optional<List<String>> inSession = LinuxSession.leading(command);
        ProcessBuilder builder =
                new ProcessBuilder(inSession.orElse(command)).redirectError(ProcessBuilder.Redirect.INHERIT);
        synchronized (LIVING) {
            if (shuttingDown) {
                throw new IOException("sps is ending");
            }
            ProcessTree tree = new ProcessTree(builder.start(), inSession.isPresent());
            LIVING.add(tree);
            RUNNING_BOTS.add(tree.process.pid());
            return tree;
        }
    }

    /** Says whether bots are being killed because this program is ending, which is no fault of theirs. */
    public static boolean isShuttingDown() {
        return shuttingDown;
    }

    private static void killAll() {
        List<ProcessTree> living;
        synchronized (LIVING) {
            shuttingDown = true;
            living = List.copyOf(LIVING);
        }
        living.forEach(ProcessTree::kill);
    }

    Process process() {
        return process;
    }

    /** Remembers the relatives while they can still be traced, and returns whether there are any now. */
    synchronized boolean takeCensus() {
        if (killed) {
            return false;
        }
        List<ProcessHandle> now = leadsSession
                ? LinuxSession.followers(process.toHandle(), RUNNING_BOTS::contains)
                : process.descendants().toList();
        relatives.addAll(now);
        return !now.isEmpty();
    }

    /** Sweeps until nobody is left, since a process may start another just before it dies. */
    synchronized void kill() {
        for (int sweep = 0; sweep < MAX_SWEEPS && !killed; sweep++) {
            boolean anyLeft = process.isAlive();
            anyLeft |= takeCensus();
            // Through the handle: Process.destroy also closes the pipes, and waits for a thread that is stuck in one.
            process.toHandle().destroyForcibly();
            relatives.forEach(ProcessHandle::destroyForcibly);
            if (!anyLeft) {
                break;
            }
            Uninterruptibles.sleepUninterruptibly(SWEEP_PAUSE);
        }
        killed = true;
        RUNNING_BOTS.remove(process.pid());
        synchronized (LIVING) {
            LIVING.remove(this);
        }
    }
}
