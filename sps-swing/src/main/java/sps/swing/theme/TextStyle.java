package sps.swing.theme;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Font;

/** The sizes and weights of text. */
public enum TextStyle {
    DISPLAY(32, true),
    TITLE(24, true),
    HEADING(17, true),
    STRONG(14, true),
    BODY(14, false),
    LABEL(12, true),
    SMALL(12, false);

    private final float size;
    private final boolean strong;

    TextStyle(float size, boolean strong) {
        this.size = size;
        this.strong = strong;
    }

    /** Returns the font for hashes. */
    public static Font code() {
        return new Font(Font.MONOSPACED, Font.PLAIN, UIScale.scale(11));
    }

    /** Returns this style's font, scaled. */
    public Font font() {
        return Typeface.face(strong).deriveFont(UIScale.scale(size));
    }
}
