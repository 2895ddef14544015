package sps.core.review;

import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingDouble;

import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import sps.core.play.Round;
import sps.core.play.Transcript;
import sps.core.review.Habit.Kind;
import sps.core.rules.Rules;
import sps.core.rules.Shape;
import sps.core.rules.alike.Translation;

/**
 * A way to catch out an opponent who has learnt a habit.
 *
 * @param situation a pattern of one shape, which is the cue; only when it holds matters
 * @param reply what does best against all that the player did there
 * @param surprise what beats that
 */
record Tip(Rules rules, Pattern situation, Shape reply, Shape surprise) {
    /** More surprises become a habit of their own, which the rival learns. The tip's words say two. */
    private static final int SURPRISES = 2;

    /** Rounds without a gain that are added to each situation, so that a rare one does not look best by a fluke. */
    private static final double DOUBT = 4;

    /** A surprise is spent once the player has shown it on half of so many latest occasions. */
    private static final int LATELY = 8;

    static Tip of(Pattern habit, List<Shape> example, TableCounts counts) {
        Pattern situation = situation(habit, example, counts);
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

    /** Returns where a habit is to be used. One that has no example of a step is used where a reply gains most. */
    private static Pattern situation(Pattern pattern, List<Shape> example, TableCounts counts) {
        Rules rules = counts.rules();
        if (pattern.kind() != Kind.LOOP && pattern.kind() != Kind.REPEATED_STEP) {
            return pattern.back() == 0 ? Pattern.of(counts.commonest(pattern)) : pattern.from(example.get(0));
        }
        Stream<Pattern> pairs = rules.shapes().stream()
                .filter(shape -> pattern.kind() == Kind.REPEATED_STEP && counts.isWorthPlaying(shape))
                .map(pattern::from);
        return Stream.concat(pairs, rules.shapes().stream().map(Pattern.of(Kind.STEP, 1, Step.STAY)::from))
                .max(comparingDouble(situation -> {
                    long[] played = counts.followers(situation);
                    return counts.gain(counts.bestReply(played), played)
                            / (Arrays.stream(played).sum() + DOUBT);
                }))
                .orElseThrow();
    }

    /** Says whether the surprise has become a habit of its own in some rounds, which are the latest first. */
    boolean isSpent(Collection<Moment> rounds) {
        return rounds.stream()
                        .filter(this::holds)
                        .limit(LATELY)
                        .filter(round -> round.own(0) == surprise.index())
                        .count()
                >= LATELY / 2;
    }

    List<Shape> cue() {
        return Collections.nCopies(
                situation.kind() == Kind.REPEATED_STEP ? 2 : 1,
                situation.shapes().get(0));
    }

    /** The same shape twice comes too seldom by chance, so the player opens with that cue. */
    List<Shape> opening() {
        return situation.kind() == Kind.SHAPE ? List.of(surprise) : cue().size() > 1 ? cue() : List.of();
    }

    /** Returns the shape that is due in the round after these, as one of their table's. */
    Optional<Shape> next(Transcript soFar) {
        return Translation.between(soFar.rules(), rules)
                .flatMap(translation -> next(soFar, translation))
                .map(due -> soFar.rules().shape(due.id()));
    }

    private Optional<Shape> next(Transcript soFar, Translation translation) {
        if (soFar.rounds().size() < opening().size()) {
            return Optional.of(opening().get(soFar.rounds().size()));
        }
        Moment latest = Moment.START;
        int occasions = 0;
        for (Round round : soFar.rounds()) {
            latest = latest.then(translation.index(round.player()), translation.index(round.opponent()));
            if (holds(latest) && ++occasions == SURPRISES) {
                return Optional.empty();
            }
        }
        return holds(latest.then(0, 0)) ? Optional.of(surprise) : Optional.empty();
    }

    /** A favourite is caught out at once, and then after that favourite: the same surprise twice running is foreseen. */
    private boolean holds(Moment round) {
        return situation.kind() == Kind.SHAPE
                ? round.own(1) < 0 || round.own(1) == situation.shapes().get(0).index()
                : situation.expects(rules, round) != null;
    }
}
