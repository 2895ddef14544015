package sps.cli.terminal;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.Writer;
import java.lang.ProcessBuilder.Redirect;
import java.nio.channels.Channels;
import java.nio.channels.ReadableByteChannel;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.OptionalInt;
import java.util.concurrent.locks.LockSupport;
import org.fusesource.jansi.internal.CLibrary;
import org.fusesource.jansi.internal.Kernel32;

/** The Windows console, in its own window or in Windows Terminal. */
final class WindowsDevice implements Device {
    private static final int ENABLE_ECHO_INPUT = 0x4;
    private static final int ENABLE_VIRTUAL_TERMINAL_PROCESSING = 0x4;
    private static final String UTF_8_PAGE = "65001";
    private static final long CTRL_C_DELAY_NANOS = 250_000_000;

    private static long handle(int descriptor) {
        // Windows numbers the three streams downwards.
        return Kernel32.GetStdHandle(Kernel32.STD_INPUT_HANDLE - descriptor);
    }

    /** Only a console has a mode, whereas {@code isatty} takes NUL for one too. */
    private static OptionalInt mode(int descriptor) {
        int[] mode = new int[1];
        return CLibrary.LOADED && Kernel32.GetConsoleMode(handle(descriptor), mode) != 0
                ? OptionalInt.of(mode[0])
                : OptionalInt.empty();
    }

    private static boolean setMode(int descriptor, int mode) {
        return Kernel32.SetConsoleMode(handle(descriptor), mode) != 0;
    }

    @Override
    public boolean isTerminal(int descriptor) {
        return mode(descriptor).isPresent();
    }

    @Override
    public boolean enableEscapes(int descriptor) {
        return setMode(descriptor, mode(descriptor).orElse(0) | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    }

    @Override
    public int columns(int descriptor) {
        Kernel32.CONSOLE_SCREEN_BUFFER_INFO screen = new Kernel32.CONSOLE_SCREEN_BUFFER_INFO();
        return Kernel32.GetConsoleScreenBufferInfo(handle(descriptor), screen) == 0 ? 0 : screen.windowWidth();
    }

    /** Neither Java nor Jansi tells the input's code page, and the output's may be another. */
    @Override
    public Charset typedIn() {
        ProcessBuilder chcp = new ProcessBuilder(System.getenv("SystemRoot") + "\\System32\\chcp.com");
        try (InputStream answer = chcp.redirectInput(Redirect.INHERIT).start().getInputStream()) {
            String page = new String(answer.readAllBytes(), US_ASCII).replaceAll("\\D", "");
            return page.equals(UTF_8_PAGE)
                    ? UTF_8
                    : Platform.charset((Charset.isSupported("ms" + page) ? "ms" : "cp") + page);
        } catch (IOException cannotAsk) {
            return US_ASCII;
        }
    }

    @Override
    public boolean showsUnicode() {
        return isTerminal(1) || isTerminal(2);
    }

    /** Writes characters rather than bytes, so that the console's code page neither matters nor has to change. */
    @Override
    public Writer screen(int descriptor) {
        return new Writer() {
            @Override
            public void write(char[] text, int start, int length) throws IOException {
                char[] part = Arrays.copyOfRange(text, start, start + length);
                if (Kernel32.WriteConsoleW(handle(descriptor), part, length, new int[1], 0) == 0) {
                    throw new IOException(Kernel32.getLastErrorMessage());
                }
            }

            @Override
            public void flush() {}

            @Override
            public void close() {}
        };
    }

    @Override
    public ReadableByteChannel input() {
        return Channels.newChannel(new FilterInputStream(new FileInputStream(FileDescriptor.in)) {
            @Override
            public int read(byte[] bytes, int start, int length) throws IOException {
                int count = super.read(bytes, start, length);
                if (count < 0 && isTerminal(0)) {
                    // Ctrl-C ends the read first and is announced afterwards, and the exit status must tell of it.
                    LockSupport.parkNanos(CTRL_C_DELAY_NANOS);
                }
                return count;
            }

            /** One read is enough, and not every kind of pipe can say whether it holds more. */
            @Override
            public int available() {
                return 0;
            }
        });
    }

    @Override
    public Input.Hidden hide() {
        int before = mode(0).orElse(0);
        if (!setMode(0, before & ~ENABLE_ECHO_INPUT)) {
            throw new Failure("Cannot hide what is typed: " + Kernel32.getLastErrorMessage());
        }
        return () -> setMode(0, before);
    }
}
