package sps.core.host;

import sps.core.internal.ControlCharacters;
import sps.core.internal.Padding;

/** Treats what people type as the engine does. */
public final class Typed {
    private Typed() {}

    /**
     * Trims an answer.
     *
     * @param text what was typed or pasted
     * @return it without spaces of any kind, or byte order marks, at either end
     */
    public static String trim(String text) {
        return Padding.trim(text);
    }

    /**
     * Makes text safe to show.
     *
     * @param text anything
     * @return it with control characters spelled out, so that it cannot command a terminal or reverse a line
     */
    public static String visible(String text) {
        return ControlCharacters.spellOut(text);
    }
}
