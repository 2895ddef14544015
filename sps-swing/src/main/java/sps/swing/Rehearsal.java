package sps.swing;

import java.awt.Image;
import javax.swing.JFrame;

/** A start that shows nothing, from which the launcher learns what classes to save for the real ones. */
final class Rehearsal {
    private Rehearsal() {}

    static boolean isAskedFor() {
        return Boolean.getBoolean("sps.rehearsal");
    }

    static void paintAndExit(JFrame frame) {
        frame.validate();
        Image offScreen = frame.createVolatileImage(frame.getWidth(), frame.getHeight());
        frame.getRootPane().paint(offScreen.getGraphics());
        System.exit(0);
    }
}
