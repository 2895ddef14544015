/** What leads from screen to screen, and what the screens say. It asks the core, and knows nothing of Swing. */
@NullMarked
package sps.swing.flow;

import org.jspecify.annotations.NullMarked;
