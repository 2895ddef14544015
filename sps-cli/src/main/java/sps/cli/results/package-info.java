/** A tournament's results as a table, an export or a page. */
@NullMarked
package sps.cli.results;

import org.jspecify.annotations.NullMarked;
