package sps.cli.review;

import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import org.jspecify.annotations.Nullable;
import sps.core.rules.Shape;

/** The first rounds of a log, as many as a page can hold. */
final class Excerpt {
    private static final int MOST_ROUNDS = 250_000;
    private static final int MOST_MATCHES = 1000;

    /** A match, with two shape indexes a round. A table has at most 101 shapes, so each fits a byte. */
    static final class Kept {
        final long number;
        final long firstRound;
        private final PairReview pair;
        private final ByteArrayOutputStream shapes = new ByteArrayOutputStream();

        /** At the end of the match, also if its last rounds are left out. */
        private long lead;

        private Kept(LoggedMatch match, PairReview pair) {
            this.number = match.number();
            this.firstRound = match.firstRound();
            this.pair = pair;
        }

        String base64() {
            return Base64.getEncoder().encodeToString(shapes.toByteArray());
        }

        String result() {
            return PairReview.standing(lead);
        }
    }

    private final List<Kept> kept = new ArrayList<>();
    private @Nullable Kept current;
    private int rounds;

    void startMatch(LoggedMatch match, PairReview pair) {
        current = kept.size() == MOST_MATCHES || rounds == MOST_ROUNDS ? null : new Kept(match, pair);
        if (current != null) {
            kept.add(current);
        }
    }

    /** Takes a round that its pair has counted. */
    void add(Shape player, Shape opponent) {
        if (current == null) {
            return;
        }
        current.lead = current.pair.tally().latestLead();
        if (rounds < MOST_ROUNDS) {
            current.shapes.write(player.index());
            current.shapes.write(opponent.index());
            rounds++;
        }
    }

    List<Kept> matchesOf(PairReview pair) {
        return kept.stream().filter(match -> match.pair.equals(pair)).toList();
    }

    int rounds() {
        return rounds;
    }
}
