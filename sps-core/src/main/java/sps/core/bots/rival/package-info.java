/** The rival: what it remembers of people, and how that sways the champion. Not exported. */
@NullMarked
package sps.core.bots.rival;

import org.jspecify.annotations.NullMarked;
