package sps.cli.terminal;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.Writer;
import java.nio.channels.FileChannel;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.jline.nativ.JLineNativeLoader;
import org.jline.nativ.Kernel32;
import org.jline.terminal.impl.AbstractWindowsConsoleWriter;

/** The Windows console, which is read and written in characters, so that its code page does not matter. */
final class WindowsDevice extends Device {
    private static final int ENABLE_VIRTUAL_TERMINAL_PROCESSING = 0x4;
    private static final int VK_ALT = 0x12;
    private static final int[] CLOSED_PIPE_ERRORS = {109, 232, 233};

    private final boolean loaded = load();
    private final FileChannel in = new FileInputStream(FileDescriptor.in).getChannel();

    /** JLine unpacks its native code into the temporary folder, and logs a failure in words that are not for players. */
    private static boolean load() {
        PrintStream err = System.err;
        System.setErr(new PrintStream(OutputStream.nullOutputStream()));
        try {
            return JLineNativeLoader.initialize();
        } catch (RuntimeException cannotLoad) {
            return false;
        } finally {
            System.setErr(err);
        }
    }

    private static long handle(int descriptor) {
        // Windows numbers the three streams downwards.
        return Kernel32.GetStdHandle(Kernel32.STD_INPUT_HANDLE - descriptor);
    }

    /** Only a console has a mode, whereas {@code isatty} takes NUL for one too. */
    private OptionalInt mode(int descriptor) {
        int[] mode = new int[1];
        return loaded && Kernel32.GetConsoleMode(handle(descriptor), mode) != 0
                ? OptionalInt.of(mode[0])
                : OptionalInt.empty();
    }

    @Override
    boolean isTerminal(int descriptor) {
        return mode(descriptor).isPresent() || (!loaded && descriptor == 0 && inputHasNoSize());
    }

    /** Files, pipes and NUL all have one. */
    private boolean inputHasNoSize() {
        try {
            return in.size() < 0;
        } catch (IOException console) {
            return true;
        }
    }

    @Override
    boolean enableEscapes(int descriptor) {
        int wanted = mode(descriptor).orElse(0) | ENABLE_VIRTUAL_TERMINAL_PROCESSING;
        return Kernel32.SetConsoleMode(handle(descriptor), wanted) != 0;
    }

    @Override
    int columns(int descriptor) {
        Kernel32.CONSOLE_SCREEN_BUFFER_INFO screen = new Kernel32.CONSOLE_SCREEN_BUFFER_INFO();
        return Kernel32.GetConsoleScreenBufferInfo(handle(descriptor), screen) == 0 ? 0 : screen.windowWidth();
    }

    @Override
    boolean showsUnicode() {
        return isTerminal(1) || isTerminal(2);
    }

    @Override
    Writer screen(int descriptor) {
        return new AbstractWindowsConsoleWriter() {
            @Override
            protected void writeConsole(char[] text, int length) throws IOException {
                if (Kernel32.WriteConsoleW(handle(descriptor), text, length, new int[1], 0) == 0) {
                    throw new IOException(Kernel32.getLastErrorMessage());
                }
            }
        };
    }

    @Override
    Input input() {
        if (!isTerminal(0)) {
            return new Input(in, UTF_8, false);
        }
        Writer echo = showsUnicode() ? screen(isTerminal(1) ? 1 : 2) : Writer.nullWriter();
        ConsoleLines lines = new ConsoleLines(this::nextKey, echo);
        return new Input(lines, UTF_8, true, lines::hide);
    }

    private char nextKey() throws IOException {
        if (!loaded) {
            throw new Failure("Cannot read the keyboard without a temporary folder from which programs may run. "
                    + "Set TMP to one.");
        }
        Kernel32.KEY_EVENT_RECORD key = Kernel32.readConsoleKeyInput(handle(0), 1, false)[0].keyEvent;
        // A character that is typed by its number, or pasted, comes as Alt is let go.
        return key.keyDown || key.keyCode == VK_ALT ? key.uchar : 0;
    }

    /** Java's own pipes are sockets here, so Windows is asked for its words. */
    @Override
    public boolean isClosedPipe(String message) {
        return loaded
                && IntStream.of(CLOSED_PIPE_ERRORS)
                        .anyMatch(error -> inWords(error).startsWith(message));
    }

    private static String inWords(int error) {
        byte[] words = new byte[1024];
        Kernel32.FormatMessageW(Kernel32.FORMAT_MESSAGE_FROM_SYSTEM, 0, error, 0, words, words.length / 2, null);
        return new String(words, UTF_16LE);
    }
}
