/** How somebody plays, from transcripts alone: their mix of shapes, their habits and their luck. */
@NullMarked
package sps.core.review;

import org.jspecify.annotations.NullMarked;
