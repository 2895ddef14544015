package sps.core.bots;

import java.util.Optional;
import sps.core.rules.Shape;

/**
 * What a learner expected the other side to show in one round. Its own shape beats that.
 *
 * @param shape the shape that was expected
 * @param reason why, as an English clause that speaks to the other side; later releases may word it otherwise
 */
public record Expectation(Shape shape, Optional<String> reason) {}
