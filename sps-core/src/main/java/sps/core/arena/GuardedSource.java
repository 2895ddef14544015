package sps.core.arena;

import static java.util.Objects.requireNonNull;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import sps.core.arena.Note.Fault;
import sps.core.play.ChoiceSource;
import sps.core.play.History;
import sps.core.rules.Shape;

/**
 * An entrant's source for one match, which turns whatever goes wrong into a fault. It then shows a stand-in shape, so
 * that the other side is still asked in that round and neither gains from being asked second.
 */
final class GuardedSource implements ChoiceSource {
    private static final ChoiceSource STAND_IN = past -> past.rules().shapes().get(0);

    private ChoiceSource source = STAND_IN;
    private @Nullable Fault fault;

    GuardedSource(Supplier<ChoiceSource> starter) {
        try {
            source = starter.get();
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

    @Nullable
    Fault fault() {
        return fault;
    }
}
