/** People's rule files, and the tables that they have saved. It is for the bundled games, and is not exported. */
@NullMarked
package sps.core.records.shelf;

import org.jspecify.annotations.NullMarked;
