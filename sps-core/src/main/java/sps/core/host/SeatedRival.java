package sps.core.host;

import java.util.Optional;
import sps.core.bots.simple.Prediction;
import sps.core.play.ChoiceSource;
import sps.core.play.History;
import sps.core.rules.Shape;

/**
 * The rival of one match.
 *
 * @param isNew whether the player has never met it before
 */
record SeatedRival(ChoiceSource source, boolean isNew) implements ChoiceSource {
    @Override
    public Shape choose(History past) {
        return source.choose(past);
    }

    Optional<Prediction> prediction() {
        return ((Prediction.Source) source).prediction();
    }
}
