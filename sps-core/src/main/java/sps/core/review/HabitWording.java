package sps.core.review;

import static java.util.stream.Collectors.joining;
import static sps.core.review.Sentences.capital;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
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
        Tip tip = Tip.of(pattern, example, counts);
        boolean isOn = pattern.kind() != Kind.NEVER_WORTH_PLAYING && !tip.isSpent(counts.lately());
        return new Habit(
                pattern,
                rate,
                example,
                tip.reply(),
                Optional.of(tip).filter(any -> isOn),
                new Habit.Words(
                        capital(title(pattern, rate, Voice.ONLOOKER, "")),
                        capital(title(pattern, rate, Voice.OPPONENT, "the other side ")),
                        evidence(pattern, rate),
                        advice(pattern, rate, tip),
                        headline(pattern, rate),
                        isOn ? tip(rate, tip) : withoutASurprise(pattern, tip)));
    }

    private String title(Pattern pattern, Rate rate, Voice voice, String subject) {
        boolean more = rate.isAboveChance();
        return switch (pattern.kind()) {
            case SHAPE ->
                subject + (more ? "favours " : "avoids ") + pattern.shapes().get(0);
            case NEVER_WORTH_PLAYING -> subject + "played " + neverWorthPlaying(pattern);
            case LOOP -> subject + "keeps playing " + inARow(pattern.shapes());
            case STEP, ANSWER, REPEATED_STEP ->
                voice.when(pattern) + subject + (more ? "tends to " : "tends not to ") + deed(pattern, voice);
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
        String deed = deed(pattern, Voice.PLAYER);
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
        return capital(Voice.PLAYER.when(pattern) + "you " + told);
    }

    /** Names the very shape where a step leads to only one. */
    private String deed(Pattern pattern, Voice voice) {
        if (pattern.kind() == Kind.REPEATED_STEP) {
            return "stick with a shape or keep going round one way";
        }
        List<Shape> next = pattern.shapes().stream()
                .flatMap(from -> rules.shapes().stream().filter(to -> Step.between(rules, from, to) == pattern.step()))
                .toList();
        return next.size() == 1
                ? "play " + next.get(0) + (pattern.kind() == Kind.STEP && pattern.step() == Step.STAY ? " again" : "")
                : voice.deed(pattern);
    }

    private static String withoutASurprise(Pattern pattern, Tip tip) {
        return pattern.kind() == Kind.NEVER_WORTH_PLAYING
                ? "Stop playing " + Sentences.list(pattern.shapes()) + "."
                : "You have played " + tip.surprise()
                        + " too often lately for it to surprise. Next match, mix your shapes.";
    }

    private String tip(Rate rate, Tip tip) {
        Pattern situation = tip.situation();
        Shape cue = situation.shapes().get(0);
        Outcome after = situation.after();
        String when = switch (situation.kind()) {
            case REPEATED_STEP -> "after your " + cue + ", " + cue + ", ";
            case ANSWER -> Sentences.after(situation.back()) + "their own " + cue + ", ";
            case STEP ->
                Sentences.after(situation.back()) + (after == null ? "your " : "you " + verb(after) + " with ") + cue
                        + ", ";
            default -> "";
        };
        Shape commonest = counts.commonest(situation);
        boolean isAimed = rate.isAboveChance() && rules.outcome(tip.reply(), commonest) == Outcome.WIN;
        String plan = when.isEmpty()
                ? "open with " + tip.surprise() + ", play it again after your first " + cue
                : (tip.opening().isEmpty() ? "" : "open with " + inARow(tip.opening()) + ". Then ")
                        + "catch them out with " + tip.surprise() + " the first two times";
        return capital(when + "a sharp opponent will " + (isAimed ? "expect " + commonest + " and " : "")) + "play "
                + tip.reply() + ". Next match, " + plan + ", and otherwise mix your shapes.";
    }

    private String advice(Pattern pattern, Rate rate, Tip tip) {
        return switch (pattern.kind()) {
            case SHAPE, NEVER_WORTH_PLAYING -> "An opponent would play " + tip.reply() + " more.";
            case LOOP -> "An opponent would answer with " + inARow(repliesTo(pattern)) + ".";
            case REPEATED_STEP ->
                "An opponent would expect the next move to go "
                        + (rate.isAboveChance() ? "the same way as the last." : "another way.");
            case STEP, ANSWER -> {
                Outcome after = pattern.after();
                String seen = pattern.kind() == Kind.ANSWER ? "see " : after == null ? "play " : verb(after) + " with ";
                yield "For example, " + (pattern.back() == 1 ? "just " : "") + Sentences.after(pattern.back()) + "they "
                        + seen + tip.situation().shapes().get(0) + ", an opponent would play " + tip.reply() + ".";
            }
        };
    }

    /** Each place of a loop has its own reply, to its shape and to any strays. */
    private List<Shape> repliesTo(Pattern loop) {
        long[][] played = new long[loop.back()][rules.shapes().size()];
        counts.sample().forEach(round -> played[loop.placeInLoop(round)][round.own(0)]++);
        return Stream.of(played).map(counts::bestReply).toList();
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
        Shape to = best(shape -> Step.between(rules, from, shape) == pattern.step() ? 1.0 + counts.played(shape) : 0);
        return Step.between(rules, from, to) == pattern.step() ? List.of(from, to) : List.of(from);
    }

    private Shape best(ToDoubleFunction<Shape> merit) {
        return Collections.max(rules.shapes(), Comparator.comparingDouble(merit));
    }

    private String evidence(Pattern pattern, Rate rate) {
        // A long record can show a lean of under one point, which whole percentages would hide.
        double lean = Math.abs(rate.share() - rate.chance());
        int decimals = lean < 0.002 ? 2 : lean < 0.02 ? 1 : 0;
        String unit = pattern.kind() == Kind.LOOP
                ? " shapes were the same as " + Sentences.rounds(pattern.back()) + " before"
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

    private static String neverWorthPlaying(Pattern pattern) {
        return Sentences.list(pattern.shapes()) + (pattern.shapes().size() == 1 ? ", which is" : ", which are")
                + " never worth playing";
    }

    static String inARow(List<Shape> shapes) {
        return shapes.stream().map(Shape::name).collect(joining(", "));
    }
}
