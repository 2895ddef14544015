package sps.core.rules.alike;

import java.util.List;
import java.util.Optional;
import sps.core.rules.Rules;
import sps.core.rules.Shape;

/**
 * Reads one table's shapes as another's, where both have the same ids and outcomes. Classic, quick and menu are alike
 * in this way, though their order, names, keys and verbs differ.
 */
public interface Translation {

    /** Returns the way from one table to another, or empty if they are different games. */
    static Optional<Translation> between(Rules from, Rules to) {
        List<Shape> shapes = from.shapes();
        if (shapes.size() != to.shapes().size()) {
            return Optional.empty();
        }
        int[] indexes = new int[shapes.size()];
        for (Shape shape : shapes) {
            Shape twin = to.find(shape.id()).orElse(null);
            if (twin == null || !twin.id().equals(shape.id())) {
                return Optional.empty();
            }
            indexes[shape.index()] = twin.index();
            for (Shape earlier : shapes.subList(0, shape.index())) {
                if (from.outcome(shape, earlier) != to.outcome(twin, to.shapes().get(indexes[earlier.index()]))) {
                    return Optional.empty();
                }
            }
        }
        return Optional.of(shape -> indexes[shape.index()]);
    }

    /** Returns the index, in the second table, of a shape of the first. */
    int index(Shape shape);
}
