package sps.core.bots;

import java.util.Optional;
import sps.core.rules.Shape;

/**
 * What a learner expected the other side to show in one round. Its own shape beats that.
 *
 * @param shape the shape that was expected
 * @param reason a count of the earlier rounds that points to the shape, if there is one, such as {@code "after Stone,
 *     Stone you had played Paper 7 times in 9"}; later releases may word it otherwise
 */
public record Expectation(Shape shape, Optional<String> reason) {}
