/** A table in the making, and what its shapes, keys and verbs may be called. Not exported. */
@NullMarked
package sps.core.rules.draft;

import org.jspecify.annotations.NullMarked;
