package sps.swing.flow;

import sps.options.WindowOptions;

/**
 * How the window was last left. It holds no name: the last one is read from the ledger, so that forgetting a player
 * anywhere forgets them here.
 */
public record Preferences(boolean dark, boolean animated, Size size) {
    /** The size of the window's inside when it is not maximised, which is 0 by 0 until somebody has changed it. */
    public record Size(int width, int height, boolean maximised) {}

    public static final Preferences DEFAULTS = new Preferences(false, true, new Size(0, 0, false));

    /** Returns these with another theme. */
    public Preferences withDark(boolean on) {
        return new Preferences(on, animated, size);
    }

    /** Returns these with the animation on or off. */
    public Preferences withAnimation(boolean on) {
        return new Preferences(dark, on, size);
    }

    /** Returns these with another size. */
    public Preferences withSize(Size changed) {
        return new Preferences(dark, animated, changed);
    }

    /** Returns these with the flags' say, which counts for one run. */
    public Preferences under(WindowOptions flags) {
        return new Preferences(flags.isDark(dark), flags.isAnimated(animated), size);
    }
}
