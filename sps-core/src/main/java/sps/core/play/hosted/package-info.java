/** What the host may do with a match that an embedder may not. Not exported. */
@NullMarked
package sps.core.play.hosted;

import org.jspecify.annotations.NullMarked;
