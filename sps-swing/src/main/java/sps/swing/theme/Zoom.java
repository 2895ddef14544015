package sps.swing.theme;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.Container;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.SwingUtilities;

/** Makes type and drawings grow with the window, on top of the system's own scaling. */
public final class Zoom {
    /** The room that the screens are designed for, before any scaling. */
    private static final double WIDTH = 1060;

    private static final double HEIGHT = 650;
    /** Coarse steps spare the window a new look for every pixel that it is dragged. */
    private static final double STEP = 0.125;

    private static final double MOST = 4;

    private Zoom() {}

    /** Sets some of a component's sizes now, and again after each change of zoom. */
    public static <C extends JComponent> C follow(C component, Runnable sizing) {
        component.addPropertyChangeListener(UIScale.PROP_ZOOM_FACTOR, event -> sizing.run());
        sizing.run();
        return component;
    }

    /** Zooms as far as the size of a window's content allows. */
    public static void fit(JComponent content) {
        double system = UIScale.getUserScaleFactor() / UIScale.getZoomFactor();
        double room = Math.min(content.getWidth() / WIDTH, content.getHeight() / HEIGHT) / system;
        float before = UIScale.getZoomFactor();
        if (UIScale.setZoomFactor((float) Math.max(1, Math.min(MOST, Math.floor(room / STEP) * STEP)))) {
            SwingUtilities.updateComponentTreeUI(content);
            tell(content, before);
        }
    }

    private static void tell(Component part, float before) {
        part.firePropertyChange(UIScale.PROP_ZOOM_FACTOR, before, UIScale.getZoomFactor());
        if (part instanceof Container parent) {
            Stream.of(parent.getComponents()).forEach(child -> tell(child, before));
        }
    }
}
