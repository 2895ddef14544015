/** The champion's predictors and mixers, as the manual's page on it describes them. Not exported. */
@NullMarked
package sps.core.bots.champion;

import org.jspecify.annotations.NullMarked;
