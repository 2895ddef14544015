package sps.core.review;

import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import sps.core.rules.Outcome;
import sps.core.rules.Shape;

/**
 * Something that a player does more or less often than chance explains. Its English has no subject, so it reads well
 * under the name of a person or a bot; later releases may word it otherwise. To draw or translate it, use its
 * {@link #shape()}, {@link #step()} and counts. Immutable, equal by value.
 */
public final class Habit {
    private final Subject subject;
    private final Rate rate;
    private final String title;
    private final String evidence;
    private final String advice;

    /** What is counted. */
    record Subject(
            @Nullable Shape shape,
            @Nullable Step step,
            @Nullable Outcome after) {}

    Habit(Subject subject, Rate rate, String title, String evidence, String advice) {
        this.subject = subject;
        this.rate = rate;
        this.title = title;
        this.evidence = evidence;
        this.advice = advice;
    }

    /**
     * Returns the shape that is favoured or avoided.
     *
     * @return empty for a habit of steps; with no {@link #step()} either, the habit is about repeating the last step
     */
    public Optional<Shape> shape() {
        return Optional.ofNullable(subject.shape);
    }

    /**
     * {@return the step that is favoured or avoided; empty for a habit about a shape, or about repeating the last step}
     */
    public Optional<Step> step() {
        return Optional.ofNullable(subject.step);
    }

    /** {@return the player's outcome in the round before the step; empty if the habit holds after any} */
    public Optional<Outcome> after() {
        return Optional.ofNullable(subject.after);
    }

    /** {@return how many times it was done} */
    public long count() {
        return rate.count();
    }

    /** {@return how many times it could have been done; at least 1} */
    public long total() {
        return rate.outOf();
    }

    /** {@return the share of those times that random play would do it} A smaller share means that it is avoided. */
    public double chance() {
        return rate.chance();
    }

    /** {@return how much larger a share of those times it was done than chance explains; below zero if it is avoided} */
    public double lean() {
        return (double) count() / total() - chance();
    }

    /** {@return what the habit is, as a heading without a full stop, such as {@code "Favours Stone"}} */
    public String title() {
        return title;
    }

    /** {@return the counts, such as {@code "52 of 100 rounds (52%), where chance would give 33%."}} */
    public String evidence() {
        return evidence;
    }

    /** {@return how an opponent would use the habit, such as {@code "An opponent would play Paper more."}} */
    public String advice() {
        return advice;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Habit habit
                && subject.equals(habit.subject)
                && rate.equals(habit.rate)
                && title.equals(habit.title)
                && evidence.equals(habit.evidence)
                && advice.equals(habit.advice);
    }

    @Override
    public int hashCode() {
        return Objects.hash(title, evidence, advice);
    }

    /** Returns the title, the evidence and the advice as one line, fit to show. */
    @Override
    public String toString() {
        return title + ": " + evidence + " " + advice;
    }
}
