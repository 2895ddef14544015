/** Small tools that several packages need. Not exported, and uses no other package. */
@NullMarked
package sps.core.internal;

import org.jspecify.annotations.NullMarked;
