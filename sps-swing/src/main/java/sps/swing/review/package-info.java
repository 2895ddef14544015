/** How somebody plays, as a picture and in words. */
@NullMarked
package sps.swing.review;

import org.jspecify.annotations.NullMarked;
