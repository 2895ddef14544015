/** Everybody who has played, and a page for each. */
@NullMarked
package sps.swing.players;

import org.jspecify.annotations.NullMarked;
