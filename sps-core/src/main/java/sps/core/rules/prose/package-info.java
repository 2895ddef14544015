/** Reads rule files as people write them. Nothing that is stored passes through here. Not exported. */
@NullMarked
package sps.core.rules.prose;

import org.jspecify.annotations.NullMarked;
