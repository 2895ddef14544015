package sps.swing.theme;

import com.formdev.flatlaf.fonts.inter.FlatInterFont;
import com.formdev.flatlaf.util.FontUtils;
import java.awt.Font;

/** Inter, which is carried along so that every system lays the text out alike. */
public final class Typeface {
    private static boolean installed;

    private Typeface() {}

    /** Reads the font files, once, on any thread. */
    public static synchronized void install() {
        if (!installed) {
            FlatInterFont.installStyle(FlatInterFont.STYLE_REGULAR);
            FlatInterFont.installStyle(FlatInterFont.STYLE_SEMIBOLD);
            installed = true;
        }
    }

    /** A face that falls back on the system's fonts for the letters that it lacks. */
    static Font face(boolean strong) {
        install();
        return FontUtils.getCompositeFont(strong ? FlatInterFont.FAMILY_SEMIBOLD : FlatInterFont.FAMILY, Font.PLAIN, 1);
    }
}
