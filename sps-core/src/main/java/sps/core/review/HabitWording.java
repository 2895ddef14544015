package sps.core.review;

import static java.util.stream.Collectors.joining;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import sps.core.review.Habit.Kind;
import sps.core.rules.Outcome;
import sps.core.rules.Rules;
import sps.core.rules.Shape;

/** Puts the habits of one table into English: for the player, and for an onlooker who may want to beat them. */
final class HabitWording {
    private final TableCounts counts;
    private final Rules rules;
    private final boolean amongOtherTables;

    HabitWording(TableCounts counts, boolean amongOtherTables) {
        this.counts = counts;
        this.rules = counts.rules();
        this.amongOtherTables = amongOtherTables;
    }

    Habit habit(Pattern pattern, Rate rate) {
        List<Shape> example = example(pattern, rate);
        return new Habit(
                pattern,
                rate,
                example,
                new Habit.Words(
                        title(pattern, rate),
                        evidence(pattern, rate),
                        advice(pattern, rate, example),
                        headline(pattern, rate),
                        tip(pattern, rate.isAboveChance(), example)));
    }

    private String title(Pattern pattern, Rate rate) {
        boolean more = rate.isAboveChance();
        return switch (pattern.kind()) {
            case SHAPE -> (more ? "Favours " : "Avoids ") + pattern.shapes().get(0);
            case NEVER_WORTH_PLAYING -> "Played " + neverWorthPlaying(pattern);
            case LOOP -> "Keeps playing " + inARow(pattern.shapes());
            case STEP, ANSWER, REPEATED_STEP ->
                capital(when(pattern) + (more ? "tends to " : "tends not to ") + deed(rules, pattern, "their"));
        };
    }

    /** "Often" and "seldom" are kept for where they are true in the everyday sense, and not only beside chance. */
    private String headline(Pattern pattern, Rate rate) {
        boolean more = rate.isAboveChance();
        if (pattern.kind() == Kind.NEVER_WORTH_PLAYING) {
            return (rate.isMostly() ? "You keep playing " : "You played ") + neverWorthPlaying(pattern);
        }
        if (pattern.kind() == Kind.LOOP || (pattern.kind() == Kind.SHAPE && rate.isMostly())) {
            return "You keep playing " + inARow(pattern.shapes());
        }
        String deed = deed(rules, pattern, "your");
        String told;
        if (rate.count() == 0 || rate.count() == rate.outOf()) {
            told = (more ? "always " : "never ") + deed;
        } else if (more ? rate.share() >= 0.5 : rate.share() <= rate.chance() / 2) {
            told = (more ? "often " : "seldom ") + deed;
        } else {
            told = more
                    ? deed + (rate.isPlain() ? "" : " a little") + " too often"
                    : "do not " + deed + (rate.isPlain() ? "" : " quite") + " often enough";
        }
        return capital(when(pattern) + "you " + told);
    }

    /** Says when a pattern holds, ready for a clause to follow; nothing if it always does. */
    static String when(Pattern pattern) {
        Outcome after = pattern.after();
        if (after != null) {
            return "after " + Sentences.result(after) + ", ";
        }
        return pattern.kind() == Kind.SHAPE || pattern.shapes().isEmpty()
                ? ""
                : (pattern.back() == 1 ? "after " : "two rounds after ")
                        + (pattern.kind() == Kind.ANSWER ? "the other side's " : "playing ")
                        + pattern.shapes().get(0) + ", ";
    }

    /** Says what is done, starting with a verb. */
    static String deed(Rules rules, Pattern pattern, String whose) {
        if (pattern.kind() == Kind.REPEATED_STEP) {
            return "stick with a shape or keep going round one way";
        }
        boolean answer = pattern.kind() == Kind.ANSWER;
        String earlier = back(pattern) + " before";
        String shape =
                (answer ? "the other side's" : whose) + (pattern.back() == 1 ? " last shape" : " shape of " + earlier);
        if (!pattern.shapes().isEmpty()) {
            List<Shape> next = rules.shapes().stream()
                    .filter(to -> Step.between(rules, pattern.shapes().get(0), to) == pattern.step())
                    .toList();
            if (next.size() == 1) {
                return "play " + next.get(0)
                        + (pattern.kind() == Kind.STEP && pattern.step() == Step.STAY ? " again" : "");
            }
            shape = "it";
        }
        return switch (pattern.step()) {
            case STAY ->
                answer ? "copy " + shape : "play the same shape " + (pattern.back() == 1 ? "again" : "as " + earlier);
            case UP -> "play what beats " + shape;
            case DOWN -> "play what loses to " + shape;
            case ACROSS -> "play what ties with " + shape;
        };
    }

    private static String tip(Pattern pattern, boolean more, List<Shape> example) {
        return switch (pattern.kind()) {
            case SHAPE -> "Play " + example.get(0) + (more ? " less often." : " more often.");
            case NEVER_WORTH_PLAYING -> "Stop playing " + Sentences.list(example) + ".";
            case LOOP -> "Break the loop: pick each shape afresh.";
            case REPEATED_STEP -> more ? "Break your rhythm: turn back more often." : "Sometimes go on the same way.";
            case STEP, ANSWER -> capital(tipForAStep(pattern, more, example));
        };
    }

    private static String tipForAStep(Pattern pattern, boolean more, List<Shape> example) {
        String instead = example.size() < 2
                ? "try another shape."
                : more ? "try something other than " + example.get(1) + "." : "try " + example.get(1) + " more often.";
        Outcome after = pattern.after();
        if (!pattern.shapes().isEmpty()) {
            return when(pattern) + instead;
        }
        if (pattern.kind() == Kind.ANSWER || pattern.back() > 1) {
            return "choose without thinking of what " + (pattern.kind() == Kind.ANSWER ? "they" : "you")
                    + (pattern.back() == 1 ? " just played." : " played before.");
        }
        if (pattern.step() == Step.STAY) {
            return when(pattern) + (more ? "change shape more often." : "dare to play a shape twice running.");
        }
        return "after " + (after == null ? "" : Sentences.result(after) + " with ") + example.get(0) + ", " + instead;
    }

    private String advice(Pattern pattern, Rate rate, List<Shape> example) {
        boolean more = rate.isAboveChance();
        return switch (pattern.kind()) {
            case SHAPE, NEVER_WORTH_PLAYING ->
                "An opponent would play " + reply(shape -> example.contains(shape) == more) + " more.";
            case LOOP ->
                "An opponent would answer with "
                        + inARow(example.stream()
                                .map(shape -> reply(shape::equals))
                                .toList()) + ".";
            case REPEATED_STEP ->
                "An opponent would expect the next move to go " + (more ? "the same way as the last." : "another way.");
            case STEP, ANSWER -> {
                Shape from = example.get(0);
                Outcome after = pattern.after();
                String seen = pattern.kind() == Kind.ANSWER ? "see " : after == null ? "play " : verb(after) + " with ";
                yield "For example, " + (pattern.back() == 1 ? "just" : back(pattern)) + " after they " + seen + from
                        + ", an opponent would play "
                        + reply(next -> (Step.between(rules, from, next) == pattern.step()) == more) + ".";
            }
        };
    }

    /** A step is shown from the shape at which it was taken most, or passed over most, beside chance. */
    private List<Shape> example(Pattern pattern, Rate rate) {
        if (pattern.kind() != Kind.STEP && pattern.kind() != Kind.ANSWER) {
            return pattern.shapes();
        }
        Shape from = !pattern.shapes().isEmpty()
                ? pattern.shapes().get(0)
                : best(shape -> {
                    Rate there = counts.rate(pattern.from(shape));
                    return (rate.isAboveChance() ? 1 : -1) * (there.count() - there.expected());
                });
        Shape to = best(shape -> Step.between(rules, from, shape) == pattern.step()
                ? 1.0 + counts.played(shape).count()
                : 0);
        return Step.between(rules, from, to) == pattern.step() ? List.of(from, to) : List.of(from);
    }

    /** The shape that does best against those which the habit makes likelier. */
    private Shape reply(Predicate<Shape> likelier) {
        List<Shape> met = rules.shapes().stream().filter(likelier).toList();
        return best(reply -> met.stream()
                .mapToDouble(shape -> rules.outcome(reply, shape).payoff()
                        * (1.0 + counts.played(shape).count()))
                .sum());
    }

    /** Advice and examples point only to shapes that are worth playing. */
    private Shape best(ToDoubleFunction<Shape> merit) {
        return Collections.max(
                rules.shapes().stream().filter(counts::isWorthPlaying).toList(), Comparator.comparingDouble(merit));
    }

    private String evidence(Pattern pattern, Rate rate) {
        // A long record can show a lean of under one point, which whole percentages would hide.
        double lean = Math.abs(rate.share() - rate.chance());
        int decimals = lean < 0.002 ? 2 : lean < 0.02 ? 1 : 0;
        String unit = pattern.kind() == Kind.LOOP
                ? " shapes were the same as " + back(pattern) + " before"
                : pattern.kind() == Kind.REPEATED_STEP
                        ? " moves went the same way as the one before"
                        : (pattern.back() == 0 ? " round" : " time") + (rate.outOf() == 1 ? "" : "s");
        return Sentences.number(rate.count()) + " of " + Sentences.number(rate.outOf()) + unit
                + (amongOtherTables ? " on the table of " + Sentences.list(rules.shapes()) : "") + " ("
                + Sentences.percent(rate.share(), decimals) + "), where "
                + (rules.isBalanced() ? "chance" : "the best mix")
                + " would give " + Sentences.percent(rate.chance(), decimals) + ".";
    }

    private static String verb(Outcome outcome) {
        return outcome == Outcome.LOSS ? "lose" : outcome == Outcome.WIN ? "win" : "draw";
    }

    private static String back(Pattern pattern) {
        return (pattern.back() == 2 ? "two" : pattern.back()) + " rounds";
    }

    private static String neverWorthPlaying(Pattern pattern) {
        return Sentences.list(pattern.shapes()) + (pattern.shapes().size() == 1 ? ", which is" : ", which are")
                + " never worth playing";
    }

    static String inARow(List<Shape> shapes) {
        return shapes.stream().map(Shape::name).collect(joining(", "));
    }

    private static String capital(String clause) {
        return Character.toUpperCase(clause.charAt(0)) + clause.substring(1);
    }
}
