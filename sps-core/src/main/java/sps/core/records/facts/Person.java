package sps.core.records.facts;

import org.jspecify.annotations.Nullable;

/**
 * Somebody whom the ledger knows by a number, or will once something is kept for them. Their name follows the ledger as it
 * is read. Safe to share between threads.
 */
public final class Person {
    /** Somebody without a name, for whom nothing is kept. */
    public static final Person NOBODY = new Person(0, "");

    final long number;
    private volatile String name;
    private volatile @Nullable Person mergedInto;

    /** Where the last line with their name begins; negative if none has been read. */
    volatile long namedAt = -1;

    Person(long number, String name) {
        this.number = number;
        this.name = name;
    }

    /** Returns whoever they are now: themselves, or the one with whom they were merged. */
    public Person now() {
        Person other = mergedInto;
        return other == null ? this : other.now();
    }

    /** Returns their name, which is empty once they have been forgotten. */
    public String name() {
        return now().name;
    }

    /** Says whether nothing may be kept for them any more. */
    public boolean isForgotten() {
        return name().isEmpty();
    }

    /** Says whether a line at or after some place in the ledger is known to say who they are. */
    public boolean isNamedSince(long offset) {
        return namedAt >= Math.max(0, offset);
    }

    /** Returns the line that says who they are. */
    public Naming naming() {
        Person other = mergedInto;
        return other == null ? new Naming(this, name, null) : new Naming(this, "", other.now());
    }

    String digits() {
        return Fact.digits(number);
    }

    void become(String newName, @Nullable Person other) {
        // A line that has been made up must not lead round in a circle.
        mergedInto = other == null || other.now().equals(this) ? null : other.now();
        name = newName;
    }
}
