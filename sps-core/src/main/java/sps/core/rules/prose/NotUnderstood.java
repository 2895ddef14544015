package sps.core.rules.prose;

import java.util.List;
import sps.core.internal.Spelling;
import sps.core.internal.Words;
import sps.core.rules.draft.Refusal;

/** Words the refusal of a line that does not fit the grammar. */
final class NotUnderstood {
    private NotUnderstood() {}

    /** Quotes the line, gives the cause, and shows the form that always works. */
    static Refusal quoting(Line line, String cause) {
        return line.fault(Words.quoted(line.text()) + " was not understood: " + cause
                + " Write one rule a line, with the winner first: 'A > B', or 'A = B' for a tie. Put # before a remark."
                + " A shape that never wins, or whose name is not one word, needs a line such as"
                + " 'shapes: Fire, Water, Dry Grass'.");
    }

    /** Refuses words that are no part of a rule. If a shape is only misspelt, it is at one of their ends. */
    static Refusal leftOver(Line line, List<Token> words, List<String> names) {
        if (words.isEmpty()) {
            return quoting(line, "a rule needs a verb between its shapes.");
        }
        String last = slip(words.get(words.size() - 1).text(), names);
        String slip = last.isEmpty() ? slip(words.get(0).text(), names) : last;
        return quoting(line, Words.quoted(Token.text(words)) + " is left over." + slip);
    }

    /** Asks, after a space, whether a word is a slip for one of these names. Long words would be slow to compare. */
    static String slip(String word, List<String> names) {
        List<String> others = names.stream()
                .filter(name -> word.length() > 2 && Math.max(word.length(), name.length()) <= ShapeNames.LONGEST)
                .filter(name -> !name.equals(word))
                .toList();
        return Spelling.nearest(word, others)
                .map(meant -> " Did you mean " + Words.titleCase(meant) + ", where it says '" + word + "'?")
                .orElse("");
    }
}
