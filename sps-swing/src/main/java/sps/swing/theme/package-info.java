/** Colours and type. */
@NullMarked
package sps.swing.theme;

import org.jspecify.annotations.NullMarked;
