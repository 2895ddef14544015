/** What the ledger's lines say, as {@code docs/formats.md} lays them out, and what follows from them. Not exported. */
@NullMarked
package sps.core.records.facts;

import org.jspecify.annotations.NullMarked;
