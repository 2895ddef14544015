/** Bots that are other programs: their processes, and the protocol that they speak. */
@NullMarked
package sps.cli.exec;

import org.jspecify.annotations.NullMarked;
