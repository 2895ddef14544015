/**
 * An evening or a party as the games run it: what typed text asks for, who sits down, and what is kept of it. Start with
 * {@link sps.core.host.Setup}, and {@link sps.core.host.Host} or {@link sps.core.host.Party}.
 */
@NullMarked
package sps.core.host;

import org.jspecify.annotations.NullMarked;
