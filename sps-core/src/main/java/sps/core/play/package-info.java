/**
 * One match: where choices come from, how rounds are scored, and the turn in which the computer chooses first. A
 * match can be recorded, saved and resumed, and a duel is a match of two people.
 */
@NullMarked
package sps.core.play;

import org.jspecify.annotations.NullMarked;
