package sps.swing;

import com.formdev.flatlaf.util.SystemInfo;
import java.awt.event.KeyEvent;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Where a key lies, whatever the layout makes of it. A place is named by what a US keyboard has there. */
final class KeyPlaces {
    /** The three rows of letters by scan code, with gaps for Enter, Ctrl and Shift. */
    private static final String BY_SCAN_CODE = " ".repeat(16) + "QWERTYUIOP[]  ASDFGHJKL;'` \\ZXCVBNM,./";

    private static final int X11_OFFSET = 8;
    private static final Pattern CODES = Pattern.compile("rawCode=(\\d+).*scancode=(\\d+)");

    private KeyPlaces() {}

    /** Returns the place of a key that is pressed; empty outside the rows of letters, or if it cannot be known. */
    static String of(KeyEvent press) {
        // An event tells the hardware's codes only in its description.
        return of(press.paramString(), press.getKeyCode(), SystemInfo.isWindows);
    }

    static String of(String description, int keyCode, boolean onWindows) {
        Matcher codes = CODES.matcher(description);
        int reported = codes.find() ? Integer.parseInt(codes.group(onWindows ? 2 : 1)) : 0;
        if (reported == 0) {
            // macOS gives no hardware code, but a Latin key code even where the layout has other letters.
            return keyCode >= KeyEvent.VK_A && keyCode <= KeyEvent.VK_Z ? Character.toString(keyCode) : "";
        }
        int scanCode = onWindows ? reported : reported - X11_OFFSET;
        return scanCode >= 0 && scanCode < BY_SCAN_CODE.length()
                ? BY_SCAN_CODE.substring(scanCode, scanCode + 1).strip()
                : "";
    }
}
