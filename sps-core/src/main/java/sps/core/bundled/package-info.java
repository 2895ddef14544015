/** Decisions that the bundled terminal and window need, and embedders do not. Not exported. */
@NullMarked
package sps.core.bundled;

import org.jspecify.annotations.NullMarked;
