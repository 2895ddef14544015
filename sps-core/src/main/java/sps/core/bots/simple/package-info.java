/** The simple strategies, and the terms in which every strategy sees a table. Not exported. */
@NullMarked
package sps.core.bots.simple;

import org.jspecify.annotations.NullMarked;
