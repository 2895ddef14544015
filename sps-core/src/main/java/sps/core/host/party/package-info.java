/** Who meets whom in a party, and who wins it. People are numbers here, in the order of their coming. Not exported. */
@NullMarked
package sps.core.host.party;

import org.jspecify.annotations.NullMarked;
