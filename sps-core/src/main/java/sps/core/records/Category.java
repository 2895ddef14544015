package sps.core.records;

/** The conditions of a stored game. Only games of one category are ranked together. Immutable, and equal by value. */
public sealed interface Category permits HallOfFame.Conditions {
    /** {@return what the table was called: {@code classic}, a built-in table's name, or a file's} */
    String rulesName();

    /** {@return what tells apart tables that share a name: the first 16 hex digits of the SHA-256 of their text} */
    String rulesDigest();

    /** {@return text such as {@code points:10}} */
    String scoring();

    /** {@return its spec, such as {@code uniform}} */
    String opponent();

    /** {@return whether the player gave a seed, and so could have known the opponent's shapes} */
    boolean isSeeded();
}
