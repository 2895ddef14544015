/**
 * Measures the engine through its public API: JMH benchmarks, which {@code benchmarks/run} runs, and programs that play
 * the rival, weigh live matches and try the review.
 */
@NullMarked
package sps.benchmarks;

import org.jspecify.annotations.NullMarked;
