/** The standard streams, and text laid out for them. */
@NullMarked
package sps.cli.terminal;

import org.jspecify.annotations.NullMarked;
