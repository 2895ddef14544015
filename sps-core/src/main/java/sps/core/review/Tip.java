package sps.core.review;

import static java.util.Comparator.comparing;

import java.util.Collections;
import java.util.Optional;
import sps.core.play.Round;
import sps.core.play.Transcript;
import sps.core.review.Habit.Kind;
import sps.core.rules.Rules;
import sps.core.rules.Shape;
import sps.core.rules.alike.Translation;

/**
 * A way to catch out an opponent who has learnt a habit.
 *
 * @param situation a pattern, of which it matters only when it holds
 * @param reply what does best against all that the player did there
 * @param surprise what beats that
 */
record Tip(Rules rules, Pattern situation, Shape reply, Shape surprise) {
    /** The rival sees through a third surprise often enough to make it a loss. The tip's words say two. */
    private static final int SURPRISES = 2;

    static Tip in(Pattern situation, TableCounts counts) {
        Rules rules = counts.rules();
        long[] played = counts.followers(situation);
        Shape reply = counts.bestReply(played);
        // Several shapes may beat the reply, so the other replies that would pay decide among them.
        long[] replies = rules.shapes().stream()
                .mapToLong(shape -> Math.max(0, counts.gain(shape, played)))
                .toArray();
        Shape surprise = Collections.max(
                rules.counters(reply),
                comparing(counts::isWorthPlaying).thenComparingLong(shape -> counts.gain(shape, replies)));
        return new Tip(rules, situation, reply, surprise);
    }

    /** The same shape twice comes too seldom by chance, so the player opens with it. */
    boolean startsWithBait() {
        return situation.kind() == Kind.REPEATED_STEP;
    }

    /** Returns the shape that is due in the round after these, as one of their table's. */
    Optional<Shape> next(Transcript soFar) {
        return Translation.between(soFar.rules(), rules)
                .flatMap(translation -> next(soFar, translation))
                .map(due -> soFar.rules().shape(due.id()));
    }

    private Optional<Shape> next(Transcript soFar, Translation translation) {
        if (startsWithBait() && soFar.rounds().size() < 2) {
            return Optional.of(situation.shapes().get(0));
        }
        Moment latest = Moment.START;
        int sprung = 0;
        for (Round round : soFar.rounds()) {
            latest = latest.then(translation.index(round.player()), translation.index(round.opponent()));
            if (latest.own(0) == surprise.index() && holds(latest) && ++sprung == SURPRISES) {
                return Optional.empty();
            }
        }
        return holds(latest.then(0, 0)) ? Optional.of(surprise) : Optional.empty();
    }

    private boolean holds(Moment round) {
        return situation.expects(rules, round) != null;
    }
}
