/**
 * Who meets whom in a league or a knockout, and who wins. It knows no files, no clock and no keyboard. Start with {@link
 * sps.core.competition.Competition}.
 */
@NullMarked
package sps.core.competition;

import org.jspecify.annotations.NullMarked;
