/** The order of a final table, for a contest and for the host. Not exported. */
@NullMarked
package sps.core.game.ranking;

import org.jspecify.annotations.NullMarked;
