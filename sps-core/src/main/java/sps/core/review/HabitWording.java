package sps.core.review;

import static java.util.stream.Collectors.joining;
import static sps.core.review.Sentences.capital;

import java.util.List;
import sps.core.review.Habit.Kind;
import sps.core.rules.Outcome;
import sps.core.rules.Shape;

/**
 * Puts a habit into English: for the player, and for an onlooker who may want to beat them.
 *
 * @param answer the reply to each place of a loop
 */
record HabitWording(Pattern pattern, Rate rate, Tip tip, List<Shape> answer, boolean amongOtherTables) {
    String title(Voice voice, String subject) {
        boolean more = rate.isAboveChance();
        String title = switch (pattern.kind()) {
            case SHAPE ->
                subject + (more ? "favours " : "avoids ") + pattern.shapes().get(0);
            case NEVER_WORTH_PLAYING -> subject + "played " + neverWorthPlaying();
            case LOOP -> subject + "keeps playing " + inARow(pattern.shapes());
            case STEP, ANSWER, REPEATED_STEP ->
                voice.when(pattern) + subject + (more ? "tends to " : "tends not to ") + deed(voice);
        };
        return capital(title);
    }

    /** "Often" and "seldom" are kept for where they are true in the everyday sense, and not only beside chance. */
    String headline() {
        boolean more = rate.isAboveChance();
        if (pattern.kind() == Kind.NEVER_WORTH_PLAYING) {
            return (rate.isMostly() ? "You keep playing " : "You played ") + neverWorthPlaying();
        }
        if (pattern.kind() == Kind.LOOP || (pattern.kind() == Kind.SHAPE && rate.isMostly())) {
            return "You keep playing " + inARow(pattern.shapes());
        }
        String deed = deed(Voice.PLAYER);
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
    private String deed(Voice voice) {
        if (pattern.kind() == Kind.REPEATED_STEP) {
            return "stick with a shape or keep going round one way";
        }
        List<Shape> next = pattern.followers(tip.rules());
        return next.size() == 1
                ? "play " + next.get(0) + (pattern.kind() == Kind.STEP && pattern.step() == Step.STAY ? " again" : "")
                : voice.deed(pattern);
    }

    String plan() {
        if (pattern.kind() == Kind.NEVER_WORTH_PLAYING) {
            return "Stop playing " + Sentences.list(pattern.shapes()) + ".";
        }
        if (!tip.isOn()) {
            return "You have played " + tip.surprise()
                    + " too often lately for it to surprise. Next match, mix your shapes.";
        }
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
        boolean isAimed = rate.isAboveChance() && tip.rules().outcome(tip.reply(), tip.commonest()) == Outcome.WIN;
        String plan = when.isEmpty()
                ? "open with " + tip.surprise() + ", play it again after your first " + cue
                : (tip.opening().isEmpty() ? "" : "open with " + inARow(tip.opening()) + ". Then ")
                        + "catch them out with " + tip.surprise() + " the first two times";
        return capital(when + "a sharp opponent will " + (isAimed ? "expect " + tip.commonest() + " and " : ""))
                + "play " + tip.reply() + ". Next match, " + plan + ", and otherwise mix your shapes.";
    }

    String advice() {
        return switch (pattern.kind()) {
            case SHAPE, NEVER_WORTH_PLAYING -> "An opponent would play " + tip.reply() + " more.";
            case LOOP -> "An opponent would answer with " + inARow(answer) + ".";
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

    String evidence() {
        // A long record can show a lean of under one point, which whole percentages would hide.
        double lean = Math.abs(rate.share() - rate.chance());
        int decimals = lean < 0.002 ? 2 : lean < 0.02 ? 1 : 0;
        String unit = pattern.kind() == Kind.LOOP
                ? " shapes were the same as " + Sentences.rounds(pattern.back()) + " before"
                : pattern.kind() == Kind.REPEATED_STEP
                        ? " moves went the same way as the one before"
                        : (pattern.back() == 0 ? " round" : " time") + (rate.outOf() == 1 ? "" : "s");
        String table = " on the table of " + Sentences.list(tip.rules().shapes());
        return Sentences.number(rate.count()) + " of " + Sentences.number(rate.outOf()) + unit
                + (amongOtherTables ? table : "") + " ("
                + Sentences.percent(rate.share(), decimals) + "), where "
                + (tip.rules().isBalanced() ? "chance" : "the best mix")
                + " would give " + Sentences.percent(rate.chance(), decimals) + ".";
    }

    private static String verb(Outcome outcome) {
        return outcome == Outcome.LOSS ? "lose" : outcome == Outcome.WIN ? "win" : "draw";
    }

    private String neverWorthPlaying() {
        return Sentences.list(pattern.shapes()) + (pattern.shapes().size() == 1 ? ", which is" : ", which are")
                + " never worth playing";
    }

    static String inARow(List<Shape> shapes) {
        return shapes.stream().map(Shape::name).collect(joining(", "));
    }
}
