package sps.core.review;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Something that a player does more or less often than chance explains. Its English has no subject, so it reads well
 * under the name of a person or a bot; later releases may word it otherwise. Immutable, equal by value.
 */
public final class Habit {
    private final String title;
    private final String evidence;
    private final String advice;

    Habit(String title, String evidence, String advice) {
        this.title = title;
        this.evidence = evidence;
        this.advice = advice;
    }

    /**
     * Says what the habit is.
     *
     * @return a heading without a full stop, such as {@code "Favours Stone"}
     */
    public String title() {
        return title;
    }

    /**
     * Gives the counts, and what chance would give.
     *
     * @return text such as {@code "52 of 100 rounds (52%), where chance would give 33%."}
     */
    public String evidence() {
        return evidence;
    }

    /**
     * Says how an opponent would use the habit.
     *
     * @return a sentence such as {@code "An opponent would play Paper more."}
     */
    public String advice() {
        return advice;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Habit habit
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
