/** The one line of ASCII in which a match, a duel or a competition is saved. Not exported. */
@NullMarked
package sps.core.play.saved;

import org.jspecify.annotations.NullMarked;
