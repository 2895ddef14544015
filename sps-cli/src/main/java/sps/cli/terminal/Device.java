package sps.cli.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Suppliers;
import java.io.BufferedWriter;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.nio.ByteBuffer;
import java.nio.channels.Pipe;
import java.time.Duration;
import java.util.function.Supplier;
import sps.core.host.Records;

/** Finds out from the operating system what this process's standard streams, numbered 0, 1 and 2, really are. */
public abstract class Device {
    /** Returns the one for this operating system. */
    public static Device here() {
        return File.separatorChar == '\\' ? new WindowsDevice() : new UnixDevice();
    }

    /** Connects to the standard streams. */
    public final Terminal terminal() {
        Input in = input();
        boolean unicode = showsUnicode() && !Boolean.getBoolean("sps.ascii");
        return new Terminal(in, output(1, in), output(2, in), unicode, System.getenv(), Records.inDataFolder());
    }

    /** Loads the classes that ask a terminal's width, and that remember it. */
    @SuppressWarnings("ReturnValueIgnored")
    public final void rehearse(Input in) {
        Supplier<Integer> width = screenOutput(1, in).columns();
        width.get();
        width.get();
    }

    /**
     * Says whether a write failed because its pipe was closed. Java gives only the system's message, which is in the
     * user's language. So a pipe is broken here to learn it.
     */
    public boolean isClosedPipe(String message) {
        try {
            Pipe pipe = Pipe.open();
            pipe.source().close();
            pipe.sink().write(ByteBuffer.allocate(1));
            return false;
        } catch (IOException closed) {
            return message.equals(closed.getMessage());
        }
    }

    private Output output(int descriptor, Input in) {
        return isTerminal(descriptor) ? screenOutput(descriptor, in) : new Output(stream(descriptor), UTF_8, false);
    }

    @SuppressWarnings("ReturnValueIgnored")
    private Output screenOutput(int descriptor, Input in) {
        // Asking can cost milliseconds, and a window is seldom resized.
        Supplier<Integer> width = Suppliers.memoizeWithExpiration(() -> columns(descriptor), Duration.ofSeconds(1));
        if (descriptor == 1) {
            // So that the answer is there by the time that something is laid out.
            new Thread(width::get, "width").start();
        }
        return new Output(new BufferedWriter(screen(descriptor)), true, enableEscapes(descriptor), width, in);
    }

    /** Goes to the descriptor, because {@code System.out} hides a closed pipe or a full disk. */
    static OutputStream stream(int descriptor) {
        return new FileOutputStream(descriptor == 1 ? FileDescriptor.out : FileDescriptor.err);
    }

    abstract boolean isTerminal(int descriptor);

    /** Readies a terminal for escape sequences, and says whether it will obey them. */
    boolean enableEscapes(int descriptor) {
        return true;
    }

    /** Returns a terminal's width, or 0 if it does not tell. */
    abstract int columns(int descriptor);

    /** Says whether the screen shows more than ASCII. */
    abstract boolean showsUnicode();

    /** Opens an output that is a terminal. */
    abstract Writer screen(int descriptor);

    /** Opens standard input. */
    abstract Input input();
}
