/** Recognises one game under two tables. Not exported. */
@NullMarked
package sps.core.rules.alike;

import org.jspecify.annotations.NullMarked;
