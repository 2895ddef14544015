/** What the bundled games ask of an evening beyond what an embedder may: parties, and a table of people. Not exported. */
@NullMarked
package sps.core.host.evening;

import org.jspecify.annotations.NullMarked;
