/** The command that reads a round log, and says how each side played. */
@NullMarked
package sps.cli.review;

import org.jspecify.annotations.NullMarked;
