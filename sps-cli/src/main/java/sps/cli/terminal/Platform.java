package sps.cli.terminal;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Console;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import sps.core.host.Records;

/** Finds out what this process's standard streams really are. */
public final class Platform {
    private Platform() {}

    /** Goes to the descriptors, because {@code System.out} hides a closed pipe or a full disk. */
    public static Terminal terminal() {
        Charset locale = localeCharset();
        // Pipes and files get UTF-8, and so does a terminal that claims only ASCII, where anything else is lost.
        Charset onScreen = locale.equals(US_ASCII) ? UTF_8 : locale;
        boolean typing = isTerminal(0);
        return new Terminal(
                new Input(new FileInputStream(FileDescriptor.in).getChannel(), typing ? onScreen : UTF_8, typing),
                output(FileDescriptor.out, isTerminal(1), onScreen),
                output(FileDescriptor.err, isTerminal(2), onScreen),
                locale.equals(UTF_8) && !Boolean.getBoolean("sps.ascii"),
                System.getenv(),
                Records.inDataFolder());
    }

    private static Output output(FileDescriptor descriptor, boolean isTerminal, Charset onScreen) {
        return new Output(new FileOutputStream(descriptor), isTerminal ? onScreen : UTF_8, isTerminal);
    }

    private static Charset localeCharset() {
        String fallback = System.getProperty("stdout.encoding", System.getProperty("native.encoding", "UTF-8"));
        try {
            return Charset.forName(System.getProperty("sun.stdout.encoding", fallback));
        } catch (IllegalArgumentException unknownToJava) {
            return US_ASCII;
        }
    }

    private static boolean isTerminal(int descriptor) {
        try {
            String target = Files.readSymbolicLink(Path.of("/proc/self/fd/" + descriptor))
                    .toString();
            return target.startsWith("/dev/pts/") || target.startsWith("/dev/tty") || target.equals("/dev/console");
        } catch (IOException | UnsupportedOperationException notLinux) {
            return hasConsole();
        }
    }

    /** From Java 22 there may be a console without a terminal, and only a method newer than 17 can tell. */
    @SuppressWarnings("SystemConsoleNull")
    private static boolean hasConsole() {
        Console console = System.console();
        try {
            return console != null
                    && (boolean) Console.class.getMethod("isTerminal").invoke(console);
        } catch (ReflectiveOperationException olderJava) {
            return true;
        }
    }
}
