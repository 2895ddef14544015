package sps.core.rules.draft;

import java.util.List;
import java.util.Set;
import sps.core.internal.Words;

/** One rule: two shapes, the words between them, and how the first shape fares. */
public record Sentence(String first, String verb, String second, Kind kind) {
    /** How the first shape fares. */
    public enum Kind {
        WIN,
        TIE,
        LOSS
    }

    /** The verb for a win that was given none. */
    public static final String BEATS = "beats";

    /** The words of every tie. */
    public static final String TIES_WITH = "ties with";

    /** A name of 40 characters has no more words than this. */
    private static final int MOST_WORDS_IN_A_NAME = 20;

    /** Far more than two names and a verb can fill. */
    private static final int LONGEST = 1000;

    /** Makes a win, whatever the verb says. */
    public static Sentence win(String winner, String verb, String loser) {
        return new Sentence(winner, verb, loser, Kind.WIN);
    }

    /** Makes a tie. */
    public static Sentence tie(String one, String other) {
        return new Sentence(one, TIES_WITH, other, Kind.TIE);
    }

    /** Takes the longest known name from each end of a line, or one word where none is known, and calls it a win. */
    public static Sentence split(String line, Set<String> lookupForms) {
        List<String> words = line.length() > LONGEST ? List.of() : List.of(line.split(" ", -1));
        int count = words.size();
        if (count < 3) {
            throw new Refusal(Words.quoted(line) + " is not a rule.");
        }
        int head = Math.min(MOST_WORDS_IN_A_NAME, count - 1);
        while (head > 1 && !lookupForms.contains(Naming.lookupForm(join(words, 0, head)))) {
            head--;
        }
        int tail = Math.max(head, count - MOST_WORDS_IN_A_NAME);
        while (tail < count - 1 && !lookupForms.contains(Naming.lookupForm(join(words, tail, count)))) {
            tail++;
        }
        return win(join(words, 0, head), join(words, head, tail), join(words, tail, count));
    }

    private static String join(List<String> words, int from, int to) {
        return String.join(" ", words.subList(from, to));
    }

    /** Says the same as a win or a tie. */
    public Sentence winnerFirst() {
        return switch (kind) {
            case WIN -> this;
            case LOSS -> win(second, BEATS, first);
            case TIE -> tie(first, second);
        };
    }

    /** Says whether neither shape wins. */
    public boolean isTie() {
        return kind == Kind.TIE;
    }

    /** Returns the rule as a line. */
    public String text() {
        return first + " " + verb + " " + second;
    }
}
