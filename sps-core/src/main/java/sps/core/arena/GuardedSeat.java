package sps.core.arena;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;
import sps.core.arena.Note.Fault;
import sps.core.play.ChoiceSource;
import sps.core.play.History;
import sps.core.rules.Shape;

/**
 * An entrant's seat at one worker, which is opened when first needed, and turns whatever goes wrong into a fault. It then
 * shows a stand-in shape, so that the other side is still asked in that round and neither gains from being asked second.
 */
final class GuardedSeat implements ChoiceSource {
    private static final ChoiceSource STAND_IN = past -> past.rules().shapes().get(0);

    private final Entrant entrant;
    private @Nullable Seat seat;
    private ChoiceSource source = STAND_IN;
    private @Nullable Fault fault;

    GuardedSeat(Entrant entrant) {
        this.entrant = entrant;
    }

    void start(Plan plan, long seed) {
        fault = null;
        try {
            if (seat == null) {
                seat = entrant.open(plan.rules());
            }
            source = requireNonNull(seat.start(plan.rounds(), seed), "the source for the match is null");
        } catch (Throwable cause) {
            blame(1, cause);
        }
    }

    @Override
    public Shape choose(History past) {
        try {
            Shape shape = requireNonNull(source.choose(past), "the source chose null");
            // Judged against itself, so that another table's shape is blamed on the side that chose it.
            past.rules().outcome(shape, shape);
            return shape;
        } catch (Throwable cause) {
            blame(past.rounds() + 1, cause);
            return STAND_IN.choose(past);
        }
    }

    private void blame(long round, Throwable cause) {
        // The heap is shared, so whoever finds it full may be innocent.
        if (cause instanceof OutOfMemoryError error) {
            throw error;
        }
        fault = new Fault(round, cause);
    }

    boolean hasFailed() {
        return fault != null;
    }

    /** Ends the match and returns its fault, if any. After one, the next match gets a new seat. */
    @Nullable
    Fault finish() {
        source = STAND_IN;
        if (hasFailed()) {
            vacate();
        }
        return fault;
    }

    void vacate() {
        Seat open = seat;
        seat = null;
        try {
            if (open != null) {
                open.close();
            }
        } catch (RuntimeException ignored) {
            // Its matches stand, and the other seats must still be closed.
        }
    }
}
