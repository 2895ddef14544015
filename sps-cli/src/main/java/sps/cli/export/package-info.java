/** CSV and JSON, for other programs to read. */
@NullMarked
package sps.cli.export;

import org.jspecify.annotations.NullMarked;
