package sps.core.host;

import org.jspecify.annotations.Nullable;

/** What the other side of a match is called, in a label and in a sentence. Immutable, equal by value. */
public final class OpponentName {
    private static final OpponentName COMPUTER = new OpponentName("Computer", "the computer", "The computer");

    private final String label;
    private final String inSentence;
    private final String startingSentence;

    private OpponentName(String label, String inSentence, String startingSentence) {
        this.label = label;
        this.inSentence = inSentence;
        this.startingSentence = startingSentence;
    }

    /**
     * Returns the name of every opponent that is not a person.
     *
     * @return the computer's name
     */
    public static OpponentName computer() {
        return COMPUTER;
    }

    static OpponentName person(String name) {
        return new OpponentName(name, name, name);
    }

    /**
     * Returns the name for a scoreboard or a column.
     *
     * @return text such as {@code Computer}
     */
    public String label() {
        return label;
    }

    /**
     * Returns the name for the middle of a sentence.
     *
     * @return text such as {@code the computer}
     */
    public String inSentence() {
        return inSentence;
    }

    /**
     * Returns the name for the start of a sentence.
     *
     * @return text such as {@code The computer}
     */
    public String startingSentence() {
        return startingSentence;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof OpponentName name && label.equals(name.label) && inSentence.equals(name.inSentence);
    }

    @Override
    public int hashCode() {
        return inSentence.hashCode();
    }

    /** Returns the label. */
    @Override
    public String toString() {
        return label;
    }
}
