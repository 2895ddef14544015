/** A data folder's plumbing: where it is, its lock, its checksummed lines and its tables. Not exported. */
@NullMarked
package sps.core.records.disk;

import org.jspecify.annotations.NullMarked;
