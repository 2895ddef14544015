/** A rule table, a strategy, a scoring policy and a tournament of one's own, and a chat bot. */
@NullMarked
package sps.example;

import org.jspecify.annotations.NullMarked;
