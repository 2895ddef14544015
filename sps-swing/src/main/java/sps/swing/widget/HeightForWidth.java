package sps.swing.widget;

import java.awt.Component;

/** A component whose height depends on its width. */
public interface HeightForWidth {
    /** Returns the height that this needs at a width. */
    int heightAt(int width);

    /** Returns the height that any component needs at a width. */
    static int heightOf(Component part, int width) {
        return part instanceof HeightForWidth wrapping ? wrapping.heightAt(width) : part.getPreferredSize().height;
    }
}
