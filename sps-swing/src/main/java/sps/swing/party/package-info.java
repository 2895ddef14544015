/** A party from its list of names to its podium, and the parties that have been. */
@NullMarked
package sps.swing.party;

import org.jspecify.annotations.NullMarked;
