package sps.swing.theme;

import com.formdev.flatlaf.FlatDarkLaf;
import com.formdev.flatlaf.FlatLaf;
import com.formdev.flatlaf.FlatLightLaf;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Map;

/** Light or dark: FlatLaf in the colours of {@link Ink}, as {@code FlatLaf.properties} hands them out. */
public enum Theme {
    LIGHT,
    DARK;

    /** Returns the dark theme or the light one. */
    public static Theme of(boolean dark) {
        return dark ? DARK : LIGHT;
    }

    /** Makes this the look of new components; {@link FlatLaf#updateUI()} brings the others along. */
    public void install() {
        FlatLaf.unregisterCustomDefaultsSource(Theme.class.getPackageName());
        FlatLaf.registerCustomDefaultsSource(Theme.class.getPackageName());

        Map<String, String> variables = new HashMap<>();
        for (Ink ink : Ink.values()) {
            variables.put("@" + ink.name(), "#" + HexFormat.of().toHexDigits(ink.rgb(this == DARK), 6));
        }
        FlatLaf.setGlobalExtraDefaults(variables);
        FlatLaf.setup(this == DARK ? new FlatDarkLaf() : new FlatLightLaf());
    }
}
