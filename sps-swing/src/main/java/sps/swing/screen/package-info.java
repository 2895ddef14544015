/** What a screen is, and the screens between matches. */
@NullMarked
package sps.swing.screen;

import org.jspecify.annotations.NullMarked;
