/** How the stored files are locked, read and written, and the journal of matches. Not exported. */
@NullMarked
package sps.core.records.disk;

import org.jspecify.annotations.NullMarked;
