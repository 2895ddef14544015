package sps.swing;

import static org.assertj.core.api.Assertions.assertThat;

import com.formdev.flatlaf.util.UIScale;
import java.awt.AWTEvent;
import java.awt.AWTException;
import java.awt.Component;
import java.awt.KeyEventDispatcher;
import java.awt.KeyboardFocusManager;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.Robot;
import java.awt.Toolkit;
import java.awt.event.AWTEventListener;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.awt.event.MouseEvent;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import javax.swing.AbstractButton;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.SwingUtilities;
import sps.core.host.Records;
import sps.options.WindowOptions;
import sps.swing.flow.BackgroundFiles;
import sps.swing.flow.Preferences;
import sps.swing.flow.PreferencesFile;
import sps.swing.theme.Theme;

/** Plays in a real window with the system's keyboard and mouse. Each act returns once the window has received it. */
final class Player implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(60);

    final JFrame frame;
    final CompletableFuture<Void> closed = new CompletableFuture<>();

    private final Robot robot = new Robot();
    private final ExecutorService disk = Executors.newSingleThreadExecutor();
    private final List<Throwable> crashes = new CopyOnWriteArrayList<>();
    private final AtomicInteger presses = new AtomicInteger();
    private final AtomicInteger releases = new AtomicInteger();
    private final KeyEventDispatcher keyCounter = event -> count(event, KeyEvent.KEY_PRESSED, KeyEvent.KEY_RELEASED);
    private final AWTEventListener clickCounter =
            event -> count(event, MouseEvent.MOUSE_PRESSED, MouseEvent.MOUSE_RELEASED);

    Player(Path home, String... args) throws AWTException {
        WindowOptions flags = Flags.parse(args);
        BackgroundFiles files = new BackgroundFiles(Records.in(home), disk, SwingUtilities::invokeLater);
        Preferences preferences = PreferencesFile.read(Records.in(home)).under(flags);
        frame = look(() -> {
            Thread.currentThread().setUncaughtExceptionHandler((thread, crash) -> crashes.add(crash));
            focus().addKeyEventDispatcher(keyCounter);
            Toolkit.getDefaultToolkit().addAWTEventListener(clickCounter, AWTEvent.MOUSE_EVENT_MASK);
            Theme.of(preferences.dark()).install();
            UIScale.zoomReset();
            return GameWindow.open(
                    flags.setup(Records.in(home).savedTables()::preview),
                    preferences,
                    files,
                    () -> closed.complete(null));
        });
        awaitFocus("Name");
        // Without a window manager Java can misplace a new window, so that clicks miss it, until it is moved.
        look(() -> {
            frame.setLocation(20, 20);
            return frame;
        });
    }

    private boolean count(AWTEvent event, int press, int release) {
        if (event.getID() == press || event.getID() == release) {
            (event.getID() == press ? presses : releases).incrementAndGet();
        }
        return false;
    }

    private static KeyboardFocusManager focus() {
        return KeyboardFocusManager.getCurrentKeyboardFocusManager();
    }

    static <T> T look(Callable<T> question) {
        FutureTask<T> task = new FutureTask<>(question);
        SwingUtilities.invokeLater(task);
        try {
            return task.get();
        } catch (InterruptedException | ExecutionException e) {
            throw new AssertionError(e);
        }
    }

    Player await(String what, Callable<Boolean> condition) {
        long start = System.nanoTime();
        while (!look(condition)) {
            assertThat(Duration.ofNanos(System.nanoTime() - start))
                    .as(() -> "waiting for " + what + " among " + words() + ", with the focus on "
                            + look(Player::focused))
                    .isLessThan(PATIENCE);
            robot.delay(10);
        }
        return this;
    }

    Player sees(String text) {
        return await(text, () -> Parts.words(frame).stream().anyMatch(shown -> shown.contains(text)));
    }

    Player awaitFocus(String name) {
        return await("the focus on " + name, () -> focused().startsWith(name));
    }

    private static String focused() {
        Component owner = focus().getFocusOwner();
        return owner == null ? "" : String.valueOf(owner.getAccessibleContext().getAccessibleName());
    }

    List<String> words() {
        return look(() -> Parts.words(frame));
    }

    List<String> rows() {
        return look(() -> Parts.rows(frame));
    }

    Player type(String keys) {
        return press(keys.chars().map(KeyEvent::getExtendedKeyCodeForChar).toArray());
    }

    Player press(int... keys) {
        for (int key : keys) {
            hold(key, 0);
        }
        return this;
    }

    /** Keeps a key down until the system has repeated it so many times. */
    Player hold(int key, int repeats) {
        await("any focus", () -> focus().getFocusOwner() != null);
        int pressed = presses.get();
        int released = releases.get();
        robot.keyPress(key);
        try {
            if (repeats > 0) {
                await("the key to repeat", () -> presses.get() > pressed + repeats);
            }
        } finally {
            robot.keyRelease(key);
        }
        return await("the key to arrive", () -> releases.get() > released);
    }

    /** Presses a key that opens or closes a window, so that its release may reach none. */
    Player pressAndLeave(int key) {
        robot.keyPress(key);
        robot.keyRelease(key);
        return this;
    }

    /** Starts a match against the computer, which is seated in the background. */
    Player play() {
        return click("Play").sees("Your turn");
    }

    /** The window's pixels as the display has them, once all that is due has been painted. */
    List<Integer> screenshot() {
        robot.mouseMove(0, 0);
        robot.waitForIdle();
        BufferedImage image = robot.createScreenCapture(look(frame::getBounds));
        return IntStream.of(image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth()))
                .boxed()
                .toList();
    }

    Player click(String name) {
        return click(name, 1);
    }

    Player click(String name, int times) {
        Point middle = look(() -> {
            frame.validate();
            JComponent target = Parts.named(frame, AbstractButton.class, name);
            target.scrollRectToVisible(new Rectangle(target.getSize()));
            Point corner = target.getLocationOnScreen();
            return new Point(corner.x + target.getWidth() / 2, corner.y + target.getHeight() / 2);
        });
        int released = releases.get();
        // Moving away ends the system's count of clicks, so that two calls are never a double click.
        robot.mouseMove(middle.x, middle.y - 60);
        robot.mouseMove(middle.x, middle.y);
        for (int i = 0; i < times; i++) {
            robot.mousePress(InputEvent.BUTTON1_DOWN_MASK);
            robot.mouseRelease(InputEvent.BUTTON1_DOWN_MASK);
        }
        return await("the click to arrive", () -> releases.get() >= released + times);
    }

    @Override
    public void close() throws InterruptedException {
        look(() -> {
            focus().removeKeyEventDispatcher(keyCounter);
            Toolkit.getDefaultToolkit().removeAWTEventListener(clickCounter);
            frame.dispose();
            return frame;
        });
        await("the window to close", closed::isDone);
        disk.shutdown();
        assertThat(disk.awaitTermination(PATIENCE.toSeconds(), TimeUnit.SECONDS))
                .isTrue();
        assertThat(crashes).isEmpty();
    }
}
