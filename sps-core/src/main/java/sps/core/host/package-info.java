/**
 * All that a front end would otherwise have to decide: what typed text asks for, who plays next, and what is stored.
 * Start with {@link sps.core.host.Setup} and {@link sps.core.host.Host}.
 */
@NullMarked
package sps.core.host;

import org.jspecify.annotations.NullMarked;
