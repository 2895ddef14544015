/** The controls and layouts that screens are made of. */
@NullMarked
package sps.swing.widget;

import org.jspecify.annotations.NullMarked;
