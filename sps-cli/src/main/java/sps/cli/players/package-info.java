/** The command that shows and mends players' records. */
@NullMarked
package sps.cli.players;

import org.jspecify.annotations.NullMarked;
