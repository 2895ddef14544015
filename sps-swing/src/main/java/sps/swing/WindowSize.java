package sps.swing;

import static com.formdev.flatlaf.util.UIScale.scale;

import java.awt.Container;
import java.awt.Dimension;
import java.awt.Frame;
import java.awt.GraphicsEnvironment;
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
        content.setPreferredSize(scale(WindowContent.USUAL));
        frame.pack();
        Dimension usual = frame.getSize();
        int across = usual.width - content.getWidth() + scale(WindowContent.SMALLEST.width);
        int down = usual.height - content.getHeight() + scale(WindowContent.SMALLEST.height);
        boolean fits = remembered.width() >= across && remembered.height() >= down;
        this.restored = fits ? onScreen(remembered.width(), remembered.height()) : onScreen(usual.width, usual.height);
        this.first = new Preferences.Size(restored.width, restored.height, remembered.maximised());
        frame.setMinimumSize(onScreen(across, down));
        frame.setSize(restored);
        frame.setLocationRelativeTo(null);
        if (remembered.maximised()) {
            frame.setExtendedState(Frame.MAXIMIZED_BOTH);
        }
        frame.addComponentListener(this);
    }

    private static Dimension onScreen(int width, int height) {
        Rectangle room = GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds();
        return new Dimension(Math.min(width, room.width), Math.min(height, room.height));
    }

    @Override
    public void componentResized(ComponentEvent event) {
        if (!isMaximised()) {
            restored = frame.getSize();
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
