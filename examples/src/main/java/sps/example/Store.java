package sps.example;

import java.util.Set;

/** Stands for your database, which users must not see. It has one demand: {@link #replace} is a single, atomic step. */
public interface Store {
    /**
     * {@return the text under a key; empty if there is none}
     *
     * @param key any text
     */
    String read(String key);

    /**
     * Stores a text only if the key still holds what was read: compare-and-set. Without that, two messages can play the
     * same round, the first to learn the other side's shape and the second to beat it.
     *
     * @param key any text
     * @param read what {@link #read} gave
     * @param text what to store; empty for nothing
     * @return false if somebody else came first, in which case nothing has changed
     */
    boolean replace(String key, String read, String text);

    /** {@return the keys, among which the duels that have waited too long are looked for} */
    Set<String> keys();
}
