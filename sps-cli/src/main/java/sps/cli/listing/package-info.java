/** The commands that list what there is: rule tables, opponents and scores. */
@NullMarked
package sps.cli.listing;

import org.jspecify.annotations.NullMarked;
