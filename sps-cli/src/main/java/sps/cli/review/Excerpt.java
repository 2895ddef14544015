package sps.cli.review;

import java.io.ByteArrayOutputStream;
import java.util.Base64;
import sps.core.rules.Shape;

/** A match that a page can step through, with two shape indexes a round. A table has at most 101 shapes, so each fits a byte. */
final class Excerpt {
    final long number;
    final long firstRound;
    private final ByteArrayOutputStream shapes = new ByteArrayOutputStream();
    private long lead;

    Excerpt(LoggedMatch match) {
        this.number = match.number();
        this.firstRound = match.firstRound();
    }

    /** Takes a round and the lead after it, which counts towards the result even if the page has no room for the round. */
    void add(Shape player, Shape opponent, long leadAfter, boolean hasRoom) {
        lead = leadAfter;
        if (hasRoom) {
            shapes.write(player.index());
            shapes.write(opponent.index());
        }
    }

    int rounds() {
        return shapes.size() / 2;
    }

    String base64() {
        return Base64.getEncoder().encodeToString(shapes.toByteArray());
    }

    String result() {
        return PairReview.standing(lead);
    }
}
