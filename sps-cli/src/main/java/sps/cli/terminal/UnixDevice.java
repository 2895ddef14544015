package sps.cli.terminal;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.channels.Channels;
import java.nio.channels.ReadableByteChannel;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.fusesource.jansi.internal.CLibrary;

/** The terminals of Linux and macOS. */
final class UnixDevice implements Device {
    private final Charset locale = Platform.charset(System.getProperty("native.encoding", "UTF-8"));

    @Override
    public boolean isTerminal(int descriptor) {
        try {
            // Loading a native library would add a third to the start, so Linux is asked in its own way.
            String target = Files.readSymbolicLink(Path.of("/proc/self/fd/" + descriptor))
                    .toString();
            return target.startsWith("/dev/pts/") || target.startsWith("/dev/tty") || target.equals("/dev/console");
        } catch (IOException notLinux) {
            return CLibrary.LOADED && CLibrary.isatty(descriptor) == 1;
        }
    }

    @Override
    public boolean enableEscapes(int descriptor) {
        return true;
    }

    @Override
    public int columns(int descriptor) {
        return Stty.columns(descriptor);
    }

    @Override
    public Charset typedIn() {
        // A terminal that claims only ASCII gets UTF-8, since anything else would be lost.
        return locale.equals(US_ASCII) ? UTF_8 : locale;
    }

    @Override
    public boolean showsUnicode() {
        return locale.equals(UTF_8);
    }

    @Override
    public Writer screen(int descriptor) {
        return new OutputStreamWriter(Platform.stream(descriptor), typedIn());
    }

    @Override
    public ReadableByteChannel input() {
        return wasClosedAtStart()
                ? Channels.newChannel(InputStream.nullInputStream())
                : new FileInputStream(FileDescriptor.in).getChannel();
    }

    /** The first file that Java opens, which holds its own classes, then takes the place of standard input. */
    private static boolean wasClosedAtStart() {
        try {
            return Files.isSameFile(Path.of("/dev/stdin"), Path.of(System.getProperty("java.home"), "lib", "modules"));
        } catch (IOException cannotTell) {
            return false;
        }
    }

    @Override
    public Input.Hidden hide() {
        return Stty.hideTyping();
    }
}
