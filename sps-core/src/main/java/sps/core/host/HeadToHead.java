package sps.core.host;

/** How a person's finished matches against one opponent went. Immutable, and equal by value. */
public sealed interface HeadToHead permits PlayerRecord.Meetings {
    /** {@return the computer's spec, such as {@code champion}, or a person's name; {@code (forgotten)} for those who are} */
    String opponent();

    /** {@return whether these were duels} */
    boolean isPerson();

    /** {@return the matches that the person won} */
    long won();

    /** {@return the matches that ended level} */
    long drawn();

    /** {@return the matches that the person lost} */
    long lost();
}
