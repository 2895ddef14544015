package sps.core.host;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import sps.core.play.ChoiceSource;
import sps.core.play.Match;
import sps.core.play.Score;
import sps.core.play.Transcript;
import sps.core.records.Board;
import sps.core.records.HallOfFame;
import sps.core.records.disk.Causes;
import sps.core.records.disk.KeptMatch;
import sps.core.records.disk.Moves;
import sps.core.rules.InvalidInputException;

/** Decides what is stored of one match, and stores it. */
final class Keeper {
    private static long lastTime;

    private final Setup setup;
    private final Records records;
    private final long begun;
    private final List<Transcript> earlier;
    private final @Nullable KeptMatch resumed;
    private final List<String> troubles = new ArrayList<>();
    private boolean inJournal;
    private boolean inHall;

    /**
     * Takes what is known when the match is seated.
     *
     * @param setup has the seed, also if that was picked
     * @param earlier the evening's matches that resuming this one would need
     * @param resumed the row that this match goes on from, if any
     */
    Keeper(Setup setup, Records records, List<Transcript> earlier, @Nullable KeptMatch resumed) {
        this.setup = setup;
        this.records = records;
        this.begun = resumed == null ? now() : resumed.begun();
        this.earlier = earlier;
        this.resumed = resumed;
    }

    /** Never the same twice in one program, so that matches keep their order however fast they are played. */
    private static synchronized long now() {
        lastTime = Math.max(System.currentTimeMillis(), lastTime + 1);
        return lastTime;
    }

    /** Returns a sentence for each thing that could not be stored. */
    List<String> keep(String name, Match match, Optional<Transcript> played) {
        if (match.score().rounds() == 0) {
            return List.of();
        }
        if (setup.isSaved()) {
            store(name, match, played);
        }
        if (!inJournal && resumed == null && played.isPresent()) {
            records.noteUnsaved(name, played.get());
            setup.secondPerson()
                    .ifPresent(
                            second -> records.noteUnsaved(second, played.get().opposite()));
        }
        return List.copyOf(troubles);
    }

    private void store(String name, Match match, Optional<Transcript> played) {
        try {
            Optional<String> famousAs =
                    played.isPresent() ? addToJournal(row(name, match, played.get())) : passOver(name);
            if (famousAs.isPresent() && !setup.isDuel() && HallOfFame.keeps(setup.game(), match)) {
                records.hallOfFame().save(famousAs.get(), match.score(), setup.category());
                inHall = true;
            }
        } catch (IOException | InvalidInputException trouble) {
            // A full or read-only disk stops both files, and is told once.
            if (trouble.getCause() instanceof IOException cause) {
                troubles.removeIf(told -> told.endsWith(": " + Causes.of(cause) + "."));
            }
            troubles.add(String.valueOf(trouble.getMessage()));
        }
    }

    private KeptMatch row(String name, Match match, Transcript played) {
        long now = now();
        return new KeptMatch(
                resumed == null ? HexFormat.of().toHexDigits(ChoiceSource.freshSeed()) : resumed.id(),
                begun,
                resumed == null ? now : Math.max(now, resumed.kept() + 1),
                name,
                setup.secondPerson().orElse(""),
                StoredSetup.terms(setup),
                match.result().isPresent() ? "" : Moves.writeAll(earlier),
                Moves.write(played),
                match.result());
    }

    /** Returns the name under which the match may enter the hall of fame; empty if it might then enter twice. */
    private Optional<String> addToJournal(KeptMatch row) {
        try {
            if (resumed == null) {
                records.journal().add(row, setup.game().rules());
                inJournal = true;
                return Optional.of(row.player());
            }
            Optional<KeptMatch> written =
                    records.journal().update(row, setup.game().rules());
            inJournal = written.isPresent();
            if (!inJournal) {
                troubles.add("This match was finished or forgotten elsewhere meanwhile, so these rounds are not kept.");
            }
            return written.map(KeptMatch::player);
        } catch (IOException e) {
            troubles.add("This match was not saved in " + records.journal().file() + ": " + Causes.of(e) + ".");
            return resumed == null ? Optional.of(row.player()) : Optional.empty();
        }
    }

    private Optional<String> passOver(String name) throws IOException {
        troubles.add("This match has over 100,000 rounds, so its rounds are not kept.");
        KeptMatch beginning = resumed;
        if (beginning != null) {
            records.journal()
                    .mend(row -> Optional.of(row).filter(other -> !other.id().equals(beginning.id())));
        }
        return Optional.of(name);
    }

    boolean isSaved() {
        return setup.isSaved();
    }

    long begun() {
        return begun;
    }

    boolean goesOnFrom(KeptMatch row) {
        return resumed != null && resumed.id().equals(row.id());
    }

    boolean isInJournal() {
        return inJournal;
    }

    boolean isAloneAtTheTop(Score score) {
        try {
            return inHall
                    && records.hallOfFame().read().boards().stream()
                            .filter(board -> board.category().equals(setup.category()))
                            .map(Board::entries)
                            .anyMatch(games -> games.size() > 1
                                    && games.get(0).score().equals(score)
                                    && games.get(1).rank() > 1);
        } catch (IOException unreadable) {
            // Whoever opens the hall of fame is told why.
            return false;
        }
    }
}
