/** The phrases that the terminal and the window have in common. */
@NullMarked
package sps.wording;

import org.jspecify.annotations.NullMarked;
