/** Takes the files of releases up to 2.0.0 into the ledger. Nothing else knows their formats. Not exported. */
@NullMarked
package sps.core.records.older;

import org.jspecify.annotations.NullMarked;
