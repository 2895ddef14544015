package sps.core.host;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.function.Executable;
import org.mockito.MockedStatic;
import org.mockito.Mockito;
import org.mockito.invocation.InvocationOnMock;
import org.mockito.stubbing.Answer;

/** Stands between this thread and its files, and stops a job at one of its writes, syncs or truncations. */
final class FailingDisk {
    enum Fault {
        /** The program ends just before the step. */
        KILL,
        /** It ends when half of the step's bytes are written. */
        TEAR,
        /** Half of the bytes fit, and from then on no file can grow. */
        FULL
    }

    private static final class Killed extends Error {
        private static final long serialVersionUID = 1;
    }

    private final Fault fault;
    private final List<String> steps = new ArrayList<>();
    private int stepsLeft;

    private FailingDisk(Fault fault, int step) {
        this.fault = fault;
        this.stepsLeft = step;
    }

    /** Runs a job, and says whether it came to that step, counting from 0. */
    static boolean stops(Fault fault, int step, Executable job) throws Throwable {
        return run(new FailingDisk(fault, step), job);
    }

    /** Runs a job to its end, and lists what it did to the disk. */
    static List<String> stepsOf(Executable job) throws Throwable {
        FailingDisk disk = new FailingDisk(Fault.KILL, Integer.MAX_VALUE);
        run(disk, job);
        return disk.steps;
    }

    private static boolean run(FailingDisk disk, Executable job) throws Throwable {
        Answer<Object> opening = call -> {
            FileChannel real = (FileChannel) call.callRealMethod();
            // One form of open calls the other.
            return Mockito.mockingDetails(real).isMock()
                    ? real
                    : Mockito.mock(FileChannel.class, use -> disk.pass(use, real));
        };
        try (MockedStatic<FileChannel> unused = Mockito.mockStatic(FileChannel.class, opening)) {
            job.execute();
        } catch (Killed | IOException stopped) {
            assertThat(disk.stepsLeft).as("%s came from the disk", stopped).isNegative();
        }
        return disk.stepsLeft < 0;
    }

    private static long placeOf(InvocationOnMock write, FileChannel real) throws IOException {
        return write.getArguments().length > 1 ? write.getArgument(1) : real.position();
    }

    private Object pass(InvocationOnMock use, FileChannel real) throws Throwable {
        String name = use.getMethod().getName();
        boolean grows = name.equals("write") && placeOf(use, real) >= real.size();
        boolean counts = fault == Fault.FULL
                ? grows
                : Set.of("write", "force", "truncate").contains(name);
        if (counts) {
            steps.add(grows ? "append" : name);
        }
        if (counts && stepsLeft-- <= 0) {
            if (stepsLeft == -1 && fault != Fault.KILL && name.equals("write")) {
                ByteBuffer bytes = use.getArgument(0);
                real.write(bytes.limit(bytes.limit() / 2), placeOf(use, real));
            }
            throw fault == Fault.FULL ? new IOException("No space left on device") : new Killed();
        }
        try {
            return use.getMethod().invoke(real, use.getArguments());
        } catch (InvocationTargetException e) {
            throw e.getCause();
        }
    }
}
