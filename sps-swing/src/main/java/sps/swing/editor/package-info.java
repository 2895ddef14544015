/** The page on which people invent a rule table. */
@NullMarked
package sps.swing.editor;

import org.jspecify.annotations.NullMarked;
