package sps.core.records.disk;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Somebody who is playing, under a name that follows the store's renamings. Safe to share between threads. */
public final class Person {
    /** The store's, oldest first. It is also the lock. */
    private final List<Renaming> renamings;

    private final String standIn;
    private int followed;
    private String name;
    private volatile @Nullable Bookmark bookmark;

    Person(String name, String standIn, List<Renaming> renamings) {
        this.renamings = renamings;
        this.standIn = standIn;
        this.followed = renamings.size();
        this.name = name;
    }

    /** Returns the name to store, which is empty once they have been forgotten. */
    public String name() {
        synchronized (renamings) {
            for (; followed < renamings.size(); followed++) {
                name = renamings.get(followed).applyTo(name);
            }
            return name;
        }
    }

    /** Returns what they would have been called without a name. */
    public String standIn() {
        return standIn;
    }

    /** Returns the name to show, which is never blank. */
    public String shown() {
        String now = name();
        return now.isEmpty() ? standIn : now;
    }

    /** Says whether nothing may be kept for them any more. */
    public boolean isForgotten() {
        return name().isEmpty();
    }

    /** Takes a row of theirs, in which another program's change of their name will show. */
    void mark(@Nullable Bookmark row) {
        bookmark = row;
    }

    /** Takes any new name from their row, and says whether they had one. */
    boolean followBookmark() throws IOException {
        Bookmark known = bookmark;
        if (known != null) {
            bookmark = known.follow().orElse(null);
            String now = Optional.ofNullable(bookmark).map(Bookmark::name).orElse("");
            if (!now.equals(known.name())) {
                synchronized (renamings) {
                    name = now;
                    followed = renamings.size();
                }
            }
        }
        return known != null;
    }
}
