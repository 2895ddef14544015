/** Everything that is drawn: hands, emblems and keys. */
@NullMarked
package sps.swing.art;

import org.jspecify.annotations.NullMarked;
