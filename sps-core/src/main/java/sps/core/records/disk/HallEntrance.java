package sps.core.records.disk;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The way from the journal into the hall of fame. A game is noted here before either file takes it, so that if the
 * program is killed between the two, the next one to keep a match lets it in. A note holds no name: that is the journal's.
 */
record HallEntrance(OpenFile notes, Journal journal, HallFile hall) {
    /** The match's id, when it was kept, and the size of the hall then. The game's own fields follow. */
    private static final int GAME_FROM = 3;

    /** Writes the note, unless the disk refuses, which must not cost the match. */
    void note(KeptMatch row, StoredGame game) {
        try {
            List<String> fields =
                    new ArrayList<>(List.of(row.id(), Long.toString(row.kept()), Long.toString(hall.size())));
            fields.addAll(game.named("").fields());
            notes.append(Row.of(fields));
        } catch (IOException unwritten) {
            // The journal meets the same trouble, and tells of it.
        }
    }

    /** Lets in the games of programs that were killed, and says whether none is left waiting. */
    boolean admitThoseWaiting() {
        try {
            List<List<String>> waiting = new ArrayList<>();
            notes.forEachRow(line -> waiting.add(line.fields()));
            for (List<String> note : waiting) {
                admit(note);
            }
            return true;
        } catch (IOException stillStuck) {
            return false;
        }
    }

    private void admit(List<String> note) throws IOException {
        Optional<StoredGame> game = StoredGame.parse(note.subList(GAME_FROM, note.size()));
        Optional<PlayersMatch> row = journal.latest(note.get(0))
                .filter(match -> Long.toString(match.kept()).equals(note.get(1)));
        if (game.isPresent() && row.isPresent() && !hall.holds(game.get(), Long.parseLong(note.get(2)))) {
            hall.add(game.get().named(row.get().name()));
        }
    }
}
