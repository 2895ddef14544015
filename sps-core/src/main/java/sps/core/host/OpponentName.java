package sps.core.host;

import static java.util.Objects.requireNonNull;

/**
 * What the other side of a match is called, in a label and in a sentence.
 *
 * @param label the name for a scoreboard or a column, such as {@code Computer}
 * @param inSentence the name for the middle of a sentence, such as {@code the computer}
 * @param startingSentence the name for the start of a sentence, such as {@code The computer}
 */
public record OpponentName(String label, String inSentence, String startingSentence) {
    private static final OpponentName COMPUTER = new OpponentName("Computer", "the computer", "The computer");

    /** Refuses a null. */
    public OpponentName {
        requireNonNull(label, "label");
        requireNonNull(inSentence, "inSentence");
        requireNonNull(startingSentence, "startingSentence");
    }

    /** {@return the name of every opponent that is not a person} */
    public static OpponentName computer() {
        return COMPUTER;
    }

    static OpponentName person(String name) {
        return new OpponentName(name, name, name);
    }

    /** Returns the label. */
    @Override
    public String toString() {
        return label;
    }
}
