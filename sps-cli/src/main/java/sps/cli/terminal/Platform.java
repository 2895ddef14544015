package sps.cli.terminal;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStream;
import java.nio.charset.Charset;
import sps.core.host.Records;

/** Finds out what this process's standard streams really are. */
public final class Platform {
    private Platform() {}

    /** Connects to the standard streams. */
    public static Terminal terminal() {
        Device device = device();
        boolean typing = device.isTerminal(0);
        Input in = new Input(device.input(), typing ? device::typedIn : () -> UTF_8, typing, device::hide);
        return new Terminal(
                in,
                output(device, 1, in),
                output(device, 2, in),
                device.showsUnicode() && !Boolean.getBoolean("sps.ascii"),
                System.getenv(),
                Records.inDataFolder());
    }

    /** Asks for the width as if there were a terminal, only so that the classes for that are loaded. */
    public static void rehearse() {
        device().columns(1);
    }

    private static Device device() {
        return File.separatorChar == '\\' ? new WindowsDevice() : new UnixDevice();
    }

    private static Output output(Device device, int descriptor, Input in) {
        if (!device.isTerminal(descriptor)) {
            return new Output(stream(descriptor), UTF_8, false);
        }
        Screen screen = new Screen(device, descriptor, in);
        if (descriptor == 1) {
            // So that the answer is there by the time that something is laid out.
            new Thread(screen::columns, "width").start();
        }
        return new Output(screen);
    }

    /** Goes to the descriptor, because {@code System.out} hides a closed pipe or a full disk. */
    static OutputStream stream(int descriptor) {
        return new FileOutputStream(descriptor == 1 ? FileDescriptor.out : FileDescriptor.err);
    }

    static Charset charset(String name) {
        try {
            return Charset.forName(name);
        } catch (IllegalArgumentException unknownToJava) {
            return US_ASCII;
        }
    }
}
