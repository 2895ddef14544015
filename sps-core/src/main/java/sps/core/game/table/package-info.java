/** How matches add up to the rows of a table, for an evening and for a competition. Not exported. */
@NullMarked
package sps.core.game.table;

import org.jspecify.annotations.NullMarked;
