package sps.core.review;

import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingDouble;

import java.util.Arrays;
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
 * @param commonest what the player showed most there
 * @param reply what does best against all that they did there
 * @param surprise what beats that
 * @param isOn false if the surprise has become a habit of its own, or the player need only stop
 */
record Tip(Rules rules, Pattern situation, Shape commonest, Shape reply, Shape surprise, boolean isOn) {
    /** More surprises become a habit of their own, which the rival learns. The tip's words say two. */
    private static final int SURPRISES = 2;

    /** Rounds without a gain that are added to each situation, so that a rare one does not look best by a fluke. */
    private static final double DOUBT = 4;

    /** A surprise is spent once the player has shown it on half of so many latest occasions. */
    private static final int LATELY = 8;

    static Tip of(Pattern habit, TableCounts counts) {
        Rules rules = counts.rules;
        Pattern situation = Collections.max(situations(habit, counts), comparingDouble(each -> worth(each, counts)));
        long[] played = counts.followers(situation);
        Shape reply = counts.bestReply(played);
        // Several shapes may beat the reply, so the other replies that would pay decide among them.
        long[] replies = rules.shapes().stream()
                .mapToLong(shape -> Math.max(0, counts.gain(shape, played)))
                .toArray();
        Shape surprise = Collections.max(
                rules.counters(reply),
                comparing(counts::isWorthPlaying).thenComparingLong(shape -> counts.gain(shape, replies)));
        long used = counts.lately.stream()
                .filter(round -> holds(situation, rules, round))
                .limit(LATELY)
                .filter(round -> round.own(0) == surprise.index())
                .count();
        boolean isOn = habit.kind() != Kind.NEVER_WORTH_PLAYING && used < LATELY / 2;
        return new Tip(rules, situation, counts.commonest(situation), reply, surprise, isOn);
    }

    /** Lists where a habit could be used. */
    private static List<Pattern> situations(Pattern habit, TableCounts counts) {
        List<Shape> shapes = counts.rules.shapes();
        Stream<Pattern> afterEach = shapes.stream().map(Pattern.of(Kind.STEP, 1, Step.STAY)::from);
        return switch (habit.kind()) {
            case SHAPE, NEVER_WORTH_PLAYING -> List.of(Pattern.of(counts.commonest(habit)));
            case STEP, ANSWER ->
                habit.shapes().isEmpty() ? shapes.stream().map(habit::from).toList() : List.of(habit);
            case LOOP -> afterEach.toList();
            case REPEATED_STEP ->
                Stream.concat(shapes.stream().filter(counts::isWorthPlaying).map(habit::from), afterEach)
                        .toList();
        };
    }

    /** What the best reply would gain in a round. */
    private static double worth(Pattern situation, TableCounts counts) {
        long[] played = counts.followers(situation);
        return counts.gain(counts.bestReply(played), played)
                / (Arrays.stream(played).sum() + DOUBT);
    }

    List<Shape> cue() {
        Shape shape = situation.shapes().get(0);
        return situation.kind() == Kind.REPEATED_STEP ? List.of(shape, shape) : List.of(shape);
    }

    /** The same shape twice comes too seldom by chance, so the player opens with that cue. */
    List<Shape> opening() {
        return situation.kind() == Kind.SHAPE ? List.of(surprise) : cue().size() > 1 ? cue() : List.of();
    }

    /** Returns the shape that is due in the round after these, as one of their table's. */
    Optional<Shape> next(Transcript soFar) {
        return Translation.between(soFar.rules(), rules)
                .filter(any -> isOn)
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
            if (holds(situation, rules, latest) && ++occasions == SURPRISES) {
                return Optional.empty();
            }
        }
        return holds(situation, rules, latest.then(0, 0)) ? Optional.of(surprise) : Optional.empty();
    }

    /** A favourite is caught out at once, and then after that favourite: the same surprise twice running is foreseen. */
    private static boolean holds(Pattern situation, Rules rules, Moment round) {
        return situation.kind() == Kind.SHAPE
                ? round.own(1) < 0 || round.own(1) == situation.shapes().get(0).index()
                : situation.expects(rules, round) != null;
    }
}
