package sps.benchmarks;

import static java.util.Objects.requireNonNull;

import java.awt.AWTException;
import java.awt.Color;
import java.awt.GraphicsEnvironment;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.Robot;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.jar.Attributes;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.JFrame;
import javax.swing.SwingUtilities;
import javax.swing.UIManager;
import javax.swing.UnsupportedLookAndFeelException;

/**
 * Times {@code java -jar} from its start to a picture on the screen, for an empty FlatLaf frame and for each window's jar or launcher in
 * turn. It watches the screen's pixels, so it needs a display with nothing else on it. See docs/figures.md.
 */
public final class StartupTimer {
    private static final int RUNS = Integer.getInteger("runs", 15);
    private static final long PATIENCE_NANOS = 60_000_000_000L;

    /** A command, and a pixel that only its finished painting gives: a bare frame's background does not count. */
    private record Contender(String label, List<String> command, IntPredicate painted) {}

    /** The peer: FlatLaf, a frame of the same size, and nothing in it but a background. */
    public static final class EmptyFrame {
        private EmptyFrame() {}

        /** Shows the frame. */
        public static void main(String[] args) {
            SwingUtilities.invokeLater(() -> {
                try {
                    UIManager.setLookAndFeel("com.formdev.flatlaf.FlatLightLaf");
                } catch (ReflectiveOperationException | UnsupportedLookAndFeelException e) {
                    throw new IllegalStateException("the peer's jar lacks FlatLaf", e);
                }
                JFrame frame = new JFrame();
                frame.getContentPane().setBackground(Color.BLUE);
                frame.setSize(1060, 700);
                frame.setLocationRelativeTo(null);
                frame.setVisible(true);
            });
        }
    }

    private StartupTimer() {}

    /** Takes the window's jar, and then any other jars or launchers, such as a release's. */
    public static void main(String[] args) throws AWTException, IOException, InterruptedException {
        Path jar = Path.of(args[0]);
        IntPredicate gold = rgb -> new Color(rgb).getRed() > 240 && new Color(rgb).getBlue() < 130;
        List<Contender> contenders = new ArrayList<>();
        contenders.add(
                new Contender("empty FlatLaf frame", command(emptyFrameJar(jar)), rgb -> rgb == Color.BLUE.getRGB()));
        for (Path window : Stream.of(args).map(Path::of).toList()) {
            String name = window.toString();
            contenders.add(new Contender(name, command(window), gold));
            contenders.add(
                    new Contender(name + " with options", command(window, "--game", "quick", "--seed", "42"), gold));
        }
        Map<Contender, List<Long>> times = new LinkedHashMap<>();
        Robot robot = new Robot();
        for (int run = 0; run < RUNS; run++) {
            for (Contender contender : contenders) {
                times.computeIfAbsent(contender, key -> new ArrayList<>()).add(millisToPicture(contender, robot));
            }
        }
        times.values().forEach(runs -> runs.sort(null));
        double peer = requireNonNull(times.get(contenders.get(0))).get(RUNS / 2);
        times.forEach((contender, runs) -> System.out.printf(
                "%-28s median %4d ms (%d to %d), %.2f times the empty frame%n",
                contender.label(), runs.get(RUNS / 2), runs.get(0), runs.get(RUNS - 1), runs.get(RUNS / 2) / peer));
    }

    private static List<String> command(Path window, String... options) {
        Stream<String> start = window.toString().endsWith(".jar")
                ? Stream.of(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(), "-jar", window.toString())
                : Stream.of(window.toString(), "gui");
        return Stream.concat(start, Stream.of(options)).toList();
    }

    private static long millisToPicture(Contender contender, Robot robot) throws IOException, InterruptedException {
        long start = System.nanoTime();
        Process process = new ProcessBuilder(contender.command()).inheritIO().start();
        try {
            await(robot, contender.painted(), true);
            return (System.nanoTime() - start) / 1_000_000;
        } finally {
            process.destroyForcibly().waitFor();
            await(robot, contender.painted(), false);
        }
    }

    /** Watches an upright line of pixels that crosses the welcome screen's top hand. */
    private static void await(Robot robot, IntPredicate painted, boolean wanted) throws InterruptedException {
        Point centre = GraphicsEnvironment.getLocalGraphicsEnvironment().getCenterPoint();
        long start = System.nanoTime();
        while (System.nanoTime() - start < PATIENCE_NANOS) {
            BufferedImage line = robot.createScreenCapture(new Rectangle(centre.x - 270, centre.y - 150, 1, 150));
            if (IntStream.of(line.getRGB(0, 0, 1, 150, null, 0, 1)).anyMatch(painted) == wanted) {
                return;
            }
            Thread.sleep(5);
        }
        throw new IllegalStateException("the picture did not " + (wanted ? "appear" : "go"));
    }

    /** A jar of the peer's class, and of FlatLaf as the window's jar has it. */
    private static Path emptyFrameJar(Path windowJar) throws IOException {
        Path jar = Files.createTempFile("empty-frame", ".jar");
        jar.toFile().deleteOnExit();
        String peer = EmptyFrame.class.getName().replace('.', '/') + ".class";
        try (JarFile window = new JarFile(windowJar.toFile())) {
            Manifest manifest = window.getManifest();
            manifest.getMainAttributes().put(Attributes.Name.MAIN_CLASS, EmptyFrame.class.getName());
            List<String> entries = new ArrayList<>(List.of(peer));
            window.stream()
                    .map(JarEntry::getName)
                    .filter(name -> name.matches(".*com/formdev/flatlaf/(?!fonts/).*[^/]"))
                    .forEach(entries::add);
            try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar), manifest)) {
                for (String entry : entries) {
                    try (InputStream in = entry.equals(peer)
                            ? EmptyFrame.class.getResourceAsStream("/" + entry)
                            : window.getInputStream(window.getEntry(entry))) {
                        out.putNextEntry(new JarEntry(entry));
                        in.transferTo(out);
                    }
                }
            }
        }
        return jar;
    }
}
