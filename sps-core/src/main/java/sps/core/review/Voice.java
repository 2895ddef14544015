package sps.core.review;

import sps.core.review.Habit.Kind;
import sps.core.rules.Outcome;

/** Whom a pattern is told to, and in which tense. */
record Voice(String play, String copy, String own, String others) {
    static final Voice PLAYER = new Voice("play", "copy", "your", "the other side's");
    /** To the player, after "you had". */
    static final Voice PAST = new Voice("played", "copied", "your", "the other side's");

    static final Voice ONLOOKER = new Voice("play", "copy", "their", "the other side's");
    /** To whoever the player meets. */
    static final Voice OPPONENT = new Voice("play", "copy", "their", "your");

    /** Says when a pattern holds, ready for a clause to follow; nothing if it always does. */
    String when(Pattern pattern) {
        Outcome after = pattern.after();
        if (after != null) {
            return "after " + Sentences.result(after) + ", ";
        }
        return pattern.kind() == Kind.SHAPE || pattern.shapes().isEmpty()
                ? ""
                : Sentences.after(pattern.back()) + (pattern.kind() == Kind.ANSWER ? others : "playing") + " "
                        + pattern.shapes().get(0) + ", ";
    }

    /** Says what is done in a step or an answer, starting with a verb. */
    String deed(Pattern pattern) {
        boolean answer = pattern.kind() == Kind.ANSWER;
        String earlier = Sentences.rounds(pattern.back()) + " before";
        String shape = pattern.shapes().isEmpty()
                ? (answer ? others : own) + (pattern.back() == 1 ? " last shape" : " shape of " + earlier)
                : "it";
        String again = pattern.back() == 1 ? "again" : "as " + earlier;
        return switch (pattern.step()) {
            case STAY -> answer ? copy + " " + shape : play + " the same shape " + again;
            case UP -> play + " what beats " + shape;
            case DOWN -> play + " what loses to " + shape;
            case ACROSS -> play + " what ties with " + shape;
        };
    }
}
