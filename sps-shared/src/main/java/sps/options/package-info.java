/** The options, help and suggestions that the terminal and the window share. No class here is promised. */
@NullMarked
package sps.options;

import org.jspecify.annotations.NullMarked;
