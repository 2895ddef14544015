package sps.core.rules;

import java.util.List;
import java.util.Set;

/** One rule, as its three parts. In a tie, the winner and the loser are only the first shape and the second. */
record Sentence(String winner, String verb, String loser, boolean tied) {
    static final String TIES_WITH = "ties with";

    /** A name of 40 characters has no more words than this. */
    private static final int MOST_WORDS_IN_A_NAME = 20;

    Sentence(String winner, String verb, String loser) {
        this(winner, verb, loser, false);
    }

    static Sentence tie(String one, String other) {
        return new Sentence(one, TIES_WITH, other, true);
    }

    /** Takes the longest known name from each end of a line, or one word where none is known. */
    static Sentence split(String line, Set<String> lookupForms) {
        List<String> words = List.of(line.split(" ", -1));
        int count = words.size();
        if (count < 3) {
            throw new InvalidInputException(
                    Words.quoted(line) + " is not a rule. Write the winner, a verb and the loser: Paper covers Rock.");
        }
        int head = Math.min(MOST_WORDS_IN_A_NAME, count - 1);
        while (head > 1 && !lookupForms.contains(Naming.lookupForm(join(words, 0, head)))) {
            head--;
        }
        int tail = Math.max(head, count - MOST_WORDS_IN_A_NAME);
        while (tail < count - 1 && !lookupForms.contains(Naming.lookupForm(join(words, tail, count)))) {
            tail++;
        }
        return new Sentence(join(words, 0, head), join(words, head, tail), join(words, tail, count));
    }

    private static String join(List<String> words, int from, int to) {
        return String.join(" ", words.subList(from, to));
    }

    String text() {
        return winner + " " + verb + " " + loser;
    }
}
