package sps.cli.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Suppliers;
import java.io.BufferedWriter;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Duration;
import java.util.function.Supplier;
import sps.core.host.Records;

/** Finds out what this process's standard streams really are. */
public final class Platform {
    private Platform() {}

    /** Connects to the standard streams. */
    public static Terminal terminal() {
        Device device = device();
        Input in = device.input();
        return new Terminal(
                in,
                output(device, 1, in),
                output(device, 2, in),
                device.showsUnicode() && !Boolean.getBoolean("sps.ascii"),
                System.getenv(),
                Records.inDataFolder());
    }

    /** Loads the classes that ask a terminal's width, and that remember it. */
    @SuppressWarnings("ReturnValueIgnored")
    public static void rehearse(Input in) {
        Supplier<Integer> width = screen(device(), 1, in).columns();
        width.get();
        width.get();
    }

    /** Says whether Windows failed a write because its pipe was closed. Java's own pipes are sockets there. */
    public static boolean isClosedWindowsPipe(IOException failure) {
        return device() instanceof WindowsDevice windows && windows.isClosedPipe(String.valueOf(failure.getMessage()));
    }

    private static Device device() {
        return File.separatorChar == '\\' ? new WindowsDevice() : new UnixDevice();
    }

    private static Output output(Device device, int descriptor, Input in) {
        return device.isTerminal(descriptor)
                ? screen(device, descriptor, in)
                : new Output(stream(descriptor), UTF_8, false);
    }

    @SuppressWarnings("ReturnValueIgnored")
    private static Output screen(Device device, int descriptor, Input in) {
        // Asking can cost milliseconds, and a window is seldom resized.
        Supplier<Integer> width =
                Suppliers.memoizeWithExpiration(() -> device.columns(descriptor), Duration.ofSeconds(1));
        if (descriptor == 1) {
            // So that the answer is there by the time that something is laid out.
            new Thread(width::get, "width").start();
        }
        return new Output(
                new BufferedWriter(device.screen(descriptor)), true, device.enableEscapes(descriptor), width, in);
    }

    /** Goes to the descriptor, because {@code System.out} hides a closed pipe or a full disk. */
    static OutputStream stream(int descriptor) {
        return new FileOutputStream(descriptor == 1 ? FileDescriptor.out : FileDescriptor.err);
    }
}
