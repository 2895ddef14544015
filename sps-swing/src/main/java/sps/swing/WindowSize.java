package sps.swing;

import static com.formdev.flatlaf.util.UIScale.scale;

import java.awt.Container;
import java.awt.Dimension;
import java.awt.Frame;
import java.awt.GraphicsEnvironment;
import java.awt.Insets;
import java.awt.Rectangle;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.util.Optional;
import javax.swing.JFrame;
import sps.swing.flow.Preferences;

/** Gives the window the size that it last had, and follows what the player makes of it. */
final class WindowSize extends ComponentAdapter {
    private final JFrame frame;
    private final Preferences.Size first;
    private Dimension restored;

    /** Sizes and centres a frame that is not shown yet. */
    WindowSize(JFrame frame, Preferences.Size remembered) {
        this.frame = frame;
        Container content = frame.getContentPane();
        Dimension smallest = scale(WindowContent.SMALLEST);
        boolean fits = remembered.width() >= smallest.width && remembered.height() >= smallest.height;
        // The content is measured, not the frame, whose edges are only guessed until the window is up.
        content.setPreferredSize(fits ? onScreen(remembered.width(), remembered.height()) : scale(WindowContent.USUAL));
        frame.pack();
        Insets edges = frame.getInsets();
        frame.setMinimumSize(
                onScreen(smallest.width + edges.left + edges.right, smallest.height + edges.top + edges.bottom));
        frame.setSize(onScreen(frame.getWidth(), frame.getHeight()));
        frame.setLocationRelativeTo(null);
        this.restored = content.getPreferredSize();
        this.first = new Preferences.Size(restored.width, restored.height, remembered.maximised());
        if (remembered.maximised()) {
            frame.setExtendedState(Frame.MAXIMIZED_BOTH);
        }
        content.addComponentListener(this);
    }

    private static Dimension onScreen(int width, int height) {
        Rectangle room = GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds();
        return new Dimension(Math.min(width, room.width), Math.min(height, room.height));
    }

    @Override
    public void componentResized(ComponentEvent event) {
        if (!isMaximised()) {
            restored = frame.getContentPane().getSize();
        }
    }

    private boolean isMaximised() {
        return (frame.getExtendedState() & Frame.MAXIMIZED_BOTH) == Frame.MAXIMIZED_BOTH;
    }

    /** The size now, unless it is the one that the window opened with. */
    Optional<Preferences.Size> changed() {
        return Optional.of(new Preferences.Size(restored.width, restored.height, isMaximised()))
                .filter(now -> !now.equals(first));
    }
}
