/** The {@link sps.core.records.disk.Store}, and how its files are locked, read and written. Not exported. */
@NullMarked
package sps.core.records.disk;

import org.jspecify.annotations.NullMarked;
