/** A party between its matches and at its end. */
@NullMarked
package sps.swing.party;

import org.jspecify.annotations.NullMarked;
