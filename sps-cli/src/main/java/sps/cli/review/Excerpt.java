package sps.cli.review;

import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import sps.core.rules.Shape;

/** The first rounds of a log, as many as a page can hold. */
final class Excerpt implements LogReader.Listener {
    private static final int MOST_ROUNDS = 250_000;
    private static final int MOST_MATCHES = 1000;

    /** A match, with two shape indexes a round. A table has at most 101 shapes, so each fits a byte. */
    record Kept(LoggedMatch match, ByteArrayOutputStream shapes) {
        String base64() {
            return Base64.getEncoder().encodeToString(shapes.toByteArray());
        }
    }

    private final List<Kept> kept = new ArrayList<>();
    private int rounds;
    private boolean full;

    @Override
    public void startMatch(LoggedMatch match) {
        full |= kept.size() == MOST_MATCHES;
        if (!full) {
            kept.add(new Kept(match, new ByteArrayOutputStream()));
        }
    }

    @Override
    public void add(Shape player, Shape opponent) {
        if (!full) {
            ByteArrayOutputStream shapes = kept.get(kept.size() - 1).shapes();
            shapes.write(player.index());
            shapes.write(opponent.index());
            full = ++rounds == MOST_ROUNDS;
        }
    }

    List<Kept> matches() {
        return kept;
    }

    int rounds() {
        return rounds;
    }
}
