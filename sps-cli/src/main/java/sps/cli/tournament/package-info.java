/** The command that runs a tournament. */
@NullMarked
package sps.cli.tournament;

import org.jspecify.annotations.NullMarked;
