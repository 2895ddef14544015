/**
 * What players pick from: the three preset games, opponents by name, and their own names and standings.
 */
@NullMarked
package sps.core.game;

import org.jspecify.annotations.NullMarked;
