package sps.example;

import java.util.ArrayList;
import java.util.List;
import sps.core.play.Transcript;

/** The matches that are over, oldest first, as the rival wants them. Each is a line: the user, a colon and the rounds. */
record Pasts(Store store) {
    /** The rival reads no more than this. */
    private static final int REMEMBERED = 200;

    private static final String EVERYBODY = "pasts";

    /** Unlike a move, a line can simply be added again if somebody else came first. */
    void add(String user, Transcript played) {
        for (String key : List.of("past " + user, EVERYBODY)) {
            for (boolean added = false; !added; ) {
                Slot past = Slot.read(store, key);
                List<String> lines = new ArrayList<>(past.text().lines().toList());
                lines.add(user + ": " + played.text());
                added = past.tryToReplace(String.join(
                        "\n", lines.subList(Math.max(0, lines.size() - REMEMBERED), lines.size())));
            }
        }
    }

    List<Transcript> of(String user) {
        return read("past " + user, user, true);
    }

    List<Transcript> ofAllBut(String user) {
        return read(EVERYBODY, user, false);
    }

    private List<Transcript> read(String key, String user, boolean own) {
        return store.read(key)
                .lines()
                .filter(line -> line.startsWith(user + ": ") == own)
                .map(line -> Transcript.parse(Terms.RULES, line.substring(line.indexOf(' '))))
                .toList();
    }
}
