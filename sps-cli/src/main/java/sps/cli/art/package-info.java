/** The classic game's drawings. */
@NullMarked
package sps.cli.art;

import org.jspecify.annotations.NullMarked;
