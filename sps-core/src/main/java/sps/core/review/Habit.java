package sps.core.review;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import sps.core.play.Transcript;
import sps.core.rules.Outcome;
import sps.core.rules.Shape;

/**
 * Something that a player does more or less often than chance explains. {@link #headline()} and {@link #tip()} speak
 * to the player. The rest of its English has no subject, so it reads well under the name of a person or a bot. Later
 * releases may word it otherwise; to draw or translate it, start from its {@link #kind()}. Immutable, equal by value.
 */
public final class Habit {
    private final Pattern pattern;
    private final Rate rate;
    private final Tip tip;
    private final HabitWording words;

    /** What a habit is about. Later releases may add kinds. */
    public enum Kind {
        /** One shape is favoured or avoided. */
        SHAPE,
        /** Shapes that are in no best mix of the table were played, if only once. */
        NEVER_WORTH_PLAYING,
        /** Two to eight shapes come round and round. Its count is of shapes that were the same as one loop before. */
        LOOP,
        /** The shape follows from one of the player's own earlier shapes. */
        STEP,
        /** The shape follows from one of the other side's earlier shapes. */
        ANSWER,
        /** The player's last step is taken again, or is not. */
        REPEATED_STEP
    }

    Habit(Pattern pattern, Rate rate, TableCounts counts, boolean amongOtherTables) {
        this.pattern = pattern;
        this.rate = rate;
        tip = Tip.of(pattern, counts);
        words = new HabitWording(pattern, rate, tip, counts.repliesTo(pattern), amongOtherTables);
    }

    /** {@return what it is about} */
    public Kind kind() {
        return pattern.kind();
    }

    /**
     * {@return the shape that is favoured or avoided, or the first that is never worth playing} For a step or an answer,
     * it is the earlier shape, if the habit holds after only that one.
     */
    public Optional<Shape> shape() {
        return pattern.shapes().stream().filter(shape -> kind() != Kind.LOOP).findFirst();
    }

    /** {@return a loop's shapes, in order; none for any other kind} */
    public List<Shape> loop() {
        return kind() == Kind.LOOP ? pattern.shapes() : List.of();
    }

    /** {@return how the shape stands to the earlier one, for a step or an answer; empty for any other kind} */
    public Optional<Step> step() {
        return Optional.of(pattern.step()).filter(step -> kind() == Kind.STEP || kind() == Kind.ANSWER);
    }

    /** {@return how many rounds back the earlier shape is; a loop's length; 0 for a habit that looks at none} */
    public int roundsBack() {
        return pattern.back();
    }

    /**
     * {@return shapes to draw it with} For a step or an answer they are an earlier shape and one that follows from it.
     * A repeated step has none, and any other kind has those that it names.
     */
    public List<Shape> example() {
        if (step().isEmpty()) {
            return pattern.shapes();
        }
        Shape from = tip.cue().get(0);
        List<Shape> next = tip.situation().followers(tip.rules());
        return next.isEmpty()
                ? List.of(from)
                : List.of(from, next.contains(tip.commonest()) ? tip.commonest() : next.get(0));
    }

    /** {@return the player's outcome in the round before the step; empty if the habit holds after any} */
    public Optional<Outcome> after() {
        return Optional.ofNullable(pattern.after());
    }

    /** {@return how many times it was done} */
    public long count() {
        return rate.count();
    }

    /** {@return how many times it could have been done; at least 1} */
    public long total() {
        return rate.outOf();
    }

    /** {@return the share of those times that the best mix would do it} A smaller share means that it is avoided. */
    public double chance() {
        return rate.chance();
    }

    /** A shape that is never worth playing gives the player away only if they keep to it. */
    boolean isPlain() {
        return kind() == Kind.NEVER_WORTH_PLAYING ? rate.isMostly() : rate.isPlain();
    }

    /** {@return what the habit is, to the player and without a full stop, such as {@code "You keep playing Stone"}} */
    public String headline() {
        return words.headline();
    }

    /**
     * {@return how to win the next match with it} An opponent who has learnt a habit can be caught out: {@code "After
     * your Paper, a sharp opponent will expect Stone and play Paper. Next match, catch them out with Scissors the first
     * two times, and otherwise mix your shapes."} Follow the first habit's tip alone, as {@link Review#advice} does.
     */
    public String tip() {
        return words.plan();
    }

    /** {@return the shapes with which the tip opens the match; usually none} */
    public List<Shape> opening() {
        return tip.isOn() ? tip.opening() : List.of();
    }

    /** {@return the earlier shapes after which the tip is used} */
    public List<Shape> cue() {
        return tip.isOn() ? tip.cue() : List.of();
    }

    /** {@return the best reply to all that the player did after the cue, or in all rounds if the habit looks at none} */
    public Shape reply() {
        return tip.reply();
    }

    /** {@return the shape with which the tip catches out that reply; empty if it only says to stop, or to mix} */
    public Optional<Shape> surprise() {
        return Optional.of(tip.surprise()).filter(any -> tip.isOn());
    }

    Optional<Shape> due(Transcript soFar) {
        return tip.next(soFar);
    }

    String toAnOpponent() {
        return words.title(Voice.OPPONENT, "the other side ") + ": " + evidence();
    }

    /** {@return what the habit is, as a heading without a full stop, such as {@code "Favours Stone"}} */
    public String title() {
        return words.title(Voice.ONLOOKER, "");
    }

    /** {@return the counts, such as {@code "52 of 100 rounds (52%), where chance would give 33%."}} */
    public String evidence() {
        return words.evidence();
    }

    /** {@return how an opponent would use the habit, such as {@code "An opponent would play Paper more."}} */
    public String advice() {
        return words.advice();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Habit habit && words.equals(habit.words);
    }

    @Override
    public int hashCode() {
        return words.hashCode();
    }

    /** Returns the title, the evidence and the advice as one line, fit to show. */
    @Override
    public String toString() {
        return title() + ": " + evidence() + " " + advice();
    }
}
