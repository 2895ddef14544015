package sps.core.host;

/** What the other side of a match is called, in a label and in a sentence. Immutable, equal by value, and printed as its label. */
public sealed interface OpponentName permits Setup.OtherSide {
    /** {@return the name of every opponent that is not a person} */
    static OpponentName computer() {
        return new Setup.OtherSide("Computer", "the computer", "The computer");
    }

    /** {@return the name for a scoreboard or a column, such as {@code Computer}} */
    String label();

    /** {@return the name for the middle of a sentence, such as {@code the computer}} */
    String inSentence();

    /** {@return the name for the start of a sentence, such as {@code The computer}} */
    String startingSentence();
}
