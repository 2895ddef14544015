package sps.core.arena;

import java.nio.ByteBuffer;
import java.security.MessageDigest;

/** Both sides' seeds for one match. */
record MatchSeeds(long first, long second) {

    /** A one-way hash, because a bot could run a mere mixing function backwards and find its opponent's seed. */
    static MatchSeeds of(Plan plan, long match, MessageDigest digest) {
        Plan.Pair pair = plan.pairOf(match);
        ByteBuffer identity = ByteBuffer.allocate(2 * Long.BYTES + 2 * Integer.BYTES)
                .putLong(plan.seed())
                .putInt(pair.first())
                .putInt(pair.second())
                .putLong(plan.meetingOf(match));
        ByteBuffer hash = ByteBuffer.wrap(digest.digest(identity.array()));
        return new MatchSeeds(hash.getLong(), hash.getLong());
    }
}
