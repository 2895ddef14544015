package sps.core.records.disk;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import sps.core.internal.ControlCharacters;
import sps.core.internal.Padding;

/**
 * Changes a name in the journal and the hall of fame as one step. A renaming is first written down, so that if it is
 * cut short, whatever next writes to the folder finishes it. Otherwise, forgetting the new name would leave rows under
 * the old one. Forgetting is not written down: that would be one more place for the name, and need room on the disk.
 */
final class NameChanges {
    private final LockedFile pending;
    private final List<LockedFile> files;

    NameChanges(Store store) {
        this.pending = new LockedFile(store.folder().resolve("renaming.txt"), Header.RENAMING);
        this.files = store.filesWithNames();
    }

    /**
     * Renames, or with an empty new name forgets.
     *
     * @param beginning told just before the name changes, and not if there is nobody of that name
     */
    void make(String name, String newName, Runnable beginning) throws IOException {
        Renaming renaming = new Renaming(name, newName);
        boolean justDone = newName.isEmpty()
                ? finishBeforeForgetting(renaming)
                : finish().stream().anyMatch(done -> renaming.isOf(done.get(0)) && newName.equals(done.get(1)));
        boolean held = false;
        // All are read first, so that none is changed if another has a newer format.
        for (LockedFile file : files) {
            held |= file.holds(renaming);
        }
        if (held || justDone) {
            beginning.run();
        }
        if (held && !newName.isEmpty()) {
            writeDown(List.of(Padding.trim(name), newName));
            finish();
        } else {
            // Also without the name, since a try that was cut short may have left its marks.
            mend(renaming);
        }
    }

    /**
     * A renaming that is stuck, as on a full disk, must not keep anybody from being forgotten. If it leads to that
     * person, their old name is forgotten in its place, and the answer is true.
     */
    private boolean finishBeforeForgetting(Renaming forgetting) throws IOException {
        try {
            finish();
            return false;
        } catch (IOException stuck) {
            List<String> oldNames = new ArrayList<>();
            pending.change(open -> {
                for (List<String> names : namesIn(open)) {
                    if (forgetting.isOf(names.get(1))) {
                        oldNames.add(names.get(0));
                        mend(new Renaming(names.get(0), ""));
                        open.cutTo(0);
                    } else if (forgetting.isOf(names.get(0))) {
                        throw stuck;
                    }
                }
            });
            return !oldNames.isEmpty();
        }
    }

    private static List<List<String>> namesIn(OpenFile pending) throws IOException {
        List<List<String>> renamings = new ArrayList<>();
        pending.forEachRow(line -> renamings.add(line.fields()));
        return renamings;
    }

    private void writeDown(List<String> names) throws IOException {
        try {
            pending.append(Row.of(names.stream().map(ControlCharacters::mask).toList()));
        } catch (IOException e) {
            throw Trouble.of("Cannot write", pending.path(), e);
        }
    }

    /** Makes the renamings that are written down, and returns the old and new name of each. */
    private List<List<String>> finish() throws IOException {
        List<List<String>> done = new ArrayList<>();
        if (Files.isRegularFile(pending.path()) && Files.size(pending.path()) > 0) {
            pending.change(open -> {
                done.addAll(namesIn(open));
                for (List<String> names : done) {
                    try {
                        mend(new Renaming(names.get(0), names.get(1)));
                    } catch (IOException stuck) {
                        throw new Trouble(
                                stuck.getMessage() + " The renaming of " + names.get(0) + " to " + names.get(1)
                                        + " is pending: it will be finished when a match is next kept, or when you try again.",
                                stuck);
                    }
                }
                open.cutTo(0);
            });
        }
        return done;
    }

    void finishQuietly() {
        try {
            finish();
        } catch (IOException stillStuck) {
            // A match must be kept all the same. Whoever renames or forgets next is told.
        }
    }

    private void mend(Renaming renaming) throws IOException {
        for (LockedFile file : files) {
            file.mend(renaming);
        }
    }
}
