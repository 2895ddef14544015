package sps.swing;

import static com.formdev.flatlaf.util.UIScale.scale;

import java.awt.Dimension;
import java.awt.GraphicsEnvironment;
import java.awt.KeyboardFocusManager;
import java.awt.Rectangle;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import javax.swing.JFrame;
import sps.core.host.Setup;
import sps.swing.art.Emblems;
import sps.swing.flow.BackgroundFiles;
import sps.swing.flow.Wording;

/** The frame round the {@link WindowContent}: its size, icon and keyboard. */
final class GameWindow {
    private GameWindow() {}

    /** Shows the window in the installed theme, on the event thread, and runs {@code closed} once it has gone. */
    static JFrame open(Setup setup, boolean animated, BackgroundFiles files, Runnable closed) {
        CompletableFuture<List<BufferedImage>> icons = CompletableFuture.supplyAsync(
                () -> Stream.of(16, 32, 64, 128).map(Emblems::icon).toList());
        JFrame frame = new JFrame(Wording.TITLE);
        WindowContent content = new WindowContent(setup, animated, files, frame::dispose);
        Keyboard keyboard = new Keyboard(key -> content.front().key(key), frame::isAncestorOf);
        KeyboardFocusManager keys = KeyboardFocusManager.getCurrentKeyboardFocusManager();
        keys.addKeyEventDispatcher(keyboard);
        WindowAdapter events = new WindowAdapter() {
            @Override
            public void windowLostFocus(WindowEvent event) {
                keyboard.forgetHeldKey();
            }

            @Override
            public void windowClosed(WindowEvent event) {
                keys.removeKeyEventDispatcher(keyboard);
                closed.run();
            }
        };
        frame.addWindowListener(events);
        frame.addWindowFocusListener(events);
        frame.setDefaultCloseOperation(JFrame.DISPOSE_ON_CLOSE);
        frame.setIconImages(icons.join());
        frame.setContentPane(content);
        fitToScreen(frame, content);
        content.front().firstFocus().requestFocusInWindow();
        frame.setVisible(true);
        return frame;
    }

    private static void fitToScreen(JFrame frame, WindowContent content) {
        content.setPreferredSize(scale(WindowContent.USUAL));
        frame.pack();
        Rectangle room = GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds();
        int across = frame.getWidth() - content.getWidth() + scale(WindowContent.SMALLEST.width);
        int down = frame.getHeight() - content.getHeight() + scale(WindowContent.SMALLEST.height);
        frame.setMinimumSize(new Dimension(Math.min(across, room.width), Math.min(down, room.height)));
        frame.setSize(Math.min(frame.getWidth(), room.width), Math.min(frame.getHeight(), room.height));
        frame.setLocationRelativeTo(null);
    }
}
