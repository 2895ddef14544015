/** The one file in which a data folder keeps its people, matches and parties. Not exported. */
@NullMarked
package sps.core.records.ledger;

import org.jspecify.annotations.NullMarked;
