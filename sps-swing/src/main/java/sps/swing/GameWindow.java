package sps.swing;

import java.awt.KeyboardFocusManager;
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
import sps.swing.flow.Preferences;
import sps.swing.flow.Wording;

/** The frame round the {@link WindowContent}: its size, icon and keyboard. */
final class GameWindow {
    private GameWindow() {}

    /** Shows the window in the installed theme, on the event thread, and runs {@code closed} once it has gone. */
    static JFrame open(Setup setup, Preferences preferences, BackgroundFiles files, Runnable closed) {
        CompletableFuture<List<BufferedImage>> icons = CompletableFuture.supplyAsync(
                () -> Stream.of(16, 32, 64, 128).map(Emblems::icon).toList());
        JFrame frame = new JFrame(Wording.TITLE);
        WindowContent content = new WindowContent(setup, preferences.animated(), files, frame::dispose);
        frame.setContentPane(content);
        Farewell farewell = new Farewell(content, new WindowSize(frame, preferences.size()), files);
        Keyboard keyboard = new Keyboard(content::front, frame::isAncestorOf);
        KeyboardFocusManager keys = KeyboardFocusManager.getCurrentKeyboardFocusManager();
        keys.addKeyEventDispatcher(keyboard);

        WindowAdapter events = new WindowAdapter() {
            @Override
            public void windowLostFocus(WindowEvent event) {
                keyboard.forgetHeldKey();
            }

            @Override
            public void windowClosing(WindowEvent event) {
                content.askToClose();
            }

            @Override
            public void windowClosed(WindowEvent event) {
                keys.removeKeyEventDispatcher(keyboard);
                farewell.store();
                closed.run();
            }
        };
        frame.addWindowListener(events);
        frame.addWindowFocusListener(events);
        frame.setDefaultCloseOperation(JFrame.DO_NOTHING_ON_CLOSE);
        frame.setIconImages(icons.join());

        content.front().firstFocus().requestFocusInWindow();
        if (Rehearsal.isAskedFor()) {
            Rehearsal.paintAndExit(frame);
        }
        frame.setVisible(true);
        farewell.watchForSignals();
        return frame;
    }
}
