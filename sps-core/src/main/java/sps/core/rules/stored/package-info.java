/**
 * Writes and reads {@link sps.core.rules.Rules#text()}. Saved matches hold that text, and the hall of fame its digest,
 * so what this package does is frozen: its word lists never grow, and it uses nothing of {@code rules.prose}. Not
 * exported.
 */
@NullMarked
package sps.core.rules.stored;

import org.jspecify.annotations.NullMarked;
