package sps.core.records;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;

/** A real process that saves games, and prints each name once it is saved. It starts on a line of input. */
final class Writer {
    /** Instead of a count: take the lock, write half a line, and wait there to be killed. */
    static final int STOP_IN_MID_WRITE = -1;

    private Writer() {}

    static Process start(Path folder, String name, int count) throws IOException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        String classPath = System.getProperty("java.class.path");
        return new ProcessBuilder(
                        java,
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        classPath,
                        Writer.class.getName(),
                        folder.toString(),
                        name,
                        "" + count)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
    }

    static BufferedReader ready(Process writer) throws IOException {
        BufferedReader said = writer.inputReader();
        if (!"ready".equals(said.readLine())) {
            throw new IOException("the writer did not start");
        }
        return said;
    }

    static void go(Process writer) throws IOException {
        writer.getOutputStream().write('\n');
        writer.getOutputStream().flush();
    }

    public static void main(String[] args) throws IOException {
        Path folder = Path.of(args[0]);
        int count = Integer.parseInt(args[2]);
        try (FileChannel channel =
                count == STOP_IN_MID_WRITE ? FileChannel.open(folder.resolve("ledger.lock"), CREATE, APPEND) : null) {
            if (channel != null) {
                channel.lock();
                Files.writeString(folder.resolve("ledger.txt"), "1234abcd\tperson\t12", APPEND);
            }
            System.out.println("ready");
            if (System.in.read() < 0) {
                return;
            }
        }
        for (int i = 0; i < count; i++) {
            Halls.save(folder, args[1] + i, Halls.TEN_NIL, Halls.CLASSIC);
            System.out.println(args[1] + i);
        }
    }
}
