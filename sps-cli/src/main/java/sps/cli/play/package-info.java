/** The three games, and the command that plays them. */
@NullMarked
package sps.cli.play;

import org.jspecify.annotations.NullMarked;
