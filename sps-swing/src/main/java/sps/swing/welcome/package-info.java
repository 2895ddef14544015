/** The first screen, and its form. */
@NullMarked
package sps.swing.welcome;

import org.jspecify.annotations.NullMarked;
