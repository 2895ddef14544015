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

/** The terminals of Linux and macOS. */
final class UnixDevice extends Device {
    private final Charset locale = locale();

    /** A terminal that claims only ASCII gets UTF-8, since anything else would be lost. */
    private final Charset encoding = locale.equals(US_ASCII) ? UTF_8 : locale;

    private static Charset locale() {
        String name = System.getProperty("native.encoding", "UTF-8");
        return Charset.isSupported(name) ? Charset.forName(name) : US_ASCII;
    }

    @Override
    boolean isTerminal(int descriptor) {
        try {
            // Linux tells without a shell being started.
            String target = Files.readSymbolicLink(Path.of("/proc/self/fd/" + descriptor))
                    .toString();
            return target.startsWith("/dev/pts/") || target.startsWith("/dev/tty") || target.equals("/dev/console");
        } catch (IOException notLinux) {
            return Stty.isTerminal(descriptor);
        }
    }

    @Override
    int columns(int descriptor) {
        return Stty.columns(descriptor);
    }

    @Override
    boolean showsUnicode() {
        return locale.equals(UTF_8);
    }

    @Override
    Writer screen(int descriptor) {
        return new OutputStreamWriter(stream(descriptor), encoding);
    }

    @Override
    Input input() {
        ReadableByteChannel in = wasClosedAtStart()
                ? Channels.newChannel(InputStream.nullInputStream())
                : new FileInputStream(FileDescriptor.in).getChannel();
        boolean typing = isTerminal(0);
        return new Input(in, typing ? encoding : UTF_8, typing, Stty::hideTyping);
    }

    /** The first file that Java opens, which holds its own classes, then takes the place of standard input. */
    private static boolean wasClosedAtStart() {
        try {
            return Files.isSameFile(Path.of("/dev/stdin"), Path.of(System.getProperty("java.home"), "lib", "modules"));
        } catch (IOException cannotTell) {
            return false;
        }
    }
}
