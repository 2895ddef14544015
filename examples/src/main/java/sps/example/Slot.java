package sps.example;

import sps.core.rules.InvalidInputException;

/** One text as a message found it. Nothing that follows from it may be told until {@link #replace} has returned. */
record Slot(Store store, String key, String text) {
    static Slot read(Store store, String key) {
        return new Slot(store, key, store.read(key));
    }

    boolean tryToReplace(String next) {
        return store.replace(key, text, next);
    }

    /** The message is not tried again, as its move was meant for a round that may be over. */
    void replace(String next) {
        if (!tryToReplace(next)) {
            throw new InvalidInputException("Another message came first, so this one did not count.");
        }
    }
}
