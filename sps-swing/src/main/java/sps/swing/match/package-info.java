/** The screens of a match, in play and at its end. */
@NullMarked
package sps.swing.match;

import org.jspecify.annotations.NullMarked;
