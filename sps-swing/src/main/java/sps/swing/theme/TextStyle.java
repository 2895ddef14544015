package sps.swing.theme;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Font;
import javax.swing.JComponent;

/** The sizes and weights of text. */
public enum TextStyle {
    /** For the back of a room. */
    BANNER(60, true),
    DISPLAY(32, true),
    TITLE(24, true),
    HEADING(17, true),
    STRONG(14, true),
    BODY(14, false),
    LABEL(12, true),
    SMALL(12, false),
    /** For hashes. */
    CODE(11, false);

    private final float size;
    private final boolean strong;

    TextStyle(float size, boolean strong) {
        this.size = size;
        this.strong = strong;
    }

    /** Gives a component this style, at every zoom. */
    public <C extends JComponent> C on(C component) {
        return Zoom.follow(component, () -> component.setFont(font()));
    }

    /** Returns this style's font, scaled. */
    public Font font() {
        Font face = this == CODE ? new Font(Font.MONOSPACED, Font.PLAIN, 1) : Typeface.face(strong);
        return face.deriveFont(UIScale.scale(size));
    }
}
