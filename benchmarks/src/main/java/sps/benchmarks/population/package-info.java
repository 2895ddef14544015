/** Seeded families of opponents, which test whether a learner is general. See docs/champion.md. */
@NullMarked
package sps.benchmarks.population;

import org.jspecify.annotations.NullMarked;
