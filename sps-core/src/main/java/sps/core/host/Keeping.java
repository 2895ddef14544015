package sps.core.host;

import java.io.IOException;
import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;
import sps.core.game.Game;
import sps.core.game.table.ScoreText;
import sps.core.play.Score;
import sps.core.records.facts.Event;
import sps.core.records.facts.Fact;
import sps.core.records.facts.KeptMatch;
import sps.core.records.facts.Step;
import sps.core.records.ledger.Ledger;
import sps.core.records.ledger.OpenLedger;
import sps.core.rules.InvalidInputException;

/** The storing of one match that is over. */
final class Keeping {
    private final Seating seating;
    private final Sitting match;
    private final Ledger ledger;
    private volatile boolean wasTried;
    private volatile boolean isWritten;

    Keeping(Sitting match, Ledger ledger) {
        this.match = match;
        this.seating = match.start;
        this.ledger = ledger;
    }

    /** Returns what the match is to its party; nothing if it was left where it began. */
    Optional<Event> event() {
        KeptMatch line = match.line();
        if (line.result() != null) {
            return Optional.of(new Event(Event.Kind.PLAYED, line.people(), line.id(), ScoreText.of(match.score())));
        }
        Event left = new Event(Event.Kind.LEFT, line.people(), line.id(), "");
        return line.moves().equals(seating.movesSoFar()) ? Optional.empty() : Optional.of(left);
    }

    /** Stores a match that is in no party, unless it has gone on elsewhere, and returns the sentence of any trouble. */
    List<String> store() {
        try {
            return ledger.write("This match was not saved in", open -> {
                Optional<String> overtaken = overtaken(open);
                if (overtaken.isEmpty()) {
                    write(open, List.of());
                }
                return overtaken.stream().toList();
            });
        } catch (IOException | InvalidInputException trouble) {
            return List.of(String.valueOf(trouble.getMessage()));
        }
    }

    /** A match only grows, so its rounds tell whether it still stands where this line goes on from. */
    private Optional<String> overtaken(OpenLedger open) throws IOException {
        KeptMatch from = seating.resumed();
        KeptMatch now = from == null ? null : open.match(from.id()).orElse(null);
        if (from == null || (now != null && now.result() == null && now.rounds() == from.rounds())) {
            return Optional.empty();
        }
        if (now == null) {
            return Optional.of("This match was forgotten elsewhere meanwhile, so these rounds are not kept.");
        }
        Game game = match.setup().game();
        Score score = now.score(game.rules(), game.scoring());
        String news = now.result() == null
                ? "This match has gone on elsewhere meanwhile, and stands at "
                : "This match was finished elsewhere meanwhile, at ";
        return Optional.of(news + score.points() + "-" + score.opponentPoints() + ". Nothing from here is kept.");
    }

    /** Writes the match and any step of its party as one line. Of a match whose people are all forgotten, that leaves the step. */
    void write(OpenLedger open, List<Step> step) throws IOException {
        wasTried = true;
        for (Player player : seating.players()) {
            player.sign(open);
        }
        boolean isWanted = !seating.players().stream().allMatch(Player::isForgotten);
        List<Fact> facts = new ArrayList<>(isWanted ? List.of(match.line()) : List.of());
        facts.addAll(step);
        if (!facts.isEmpty()) {
            ledger.tables().keep(match.setup().game().rules());
            open.append(facts);
        }
        isWritten = isWanted;
    }

    /** Says what was left out on purpose. */
    List<String> remarks() {
        List<Player> forgotten =
                seating.players().stream().filter(Player::isForgotten).toList();
        if (wasTried && forgotten.size() == seating.players().size()) {
            return List.of("This match is not kept, as its " + (forgotten.size() == 1 ? "player has" : "players have")
                    + " been forgotten.");
        }
        List<String> remarks = new ArrayList<>();
        forgotten.forEach(
                player -> remarks.add("This match is not kept for " + player.shown() + ", who has been forgotten."));
        if (match.isTooLongToRecord()) {
            remarks.add("This match has over 100,000 rounds, so its rounds are not kept.");
        }
        return isWritten ? remarks : List.of();
    }

    /** Says whether the ledger has its rounds. */
    boolean isStored() {
        return isWritten && !match.isTooLongToRecord();
    }

    /** Says whether it is now alone at the top of a board that has other games on it. It reads the hall of fame. */
    boolean topsItsBoard() {
        if (!isWritten || !match.setup().competesForFame()) {
            return false;
        }
        List<String> board = match.line().terms().board();
        IntSummaryStatistics asGood = new IntSummaryStatistics();
        Optional<?> read = ledger.tryToRead(open -> open.forEachFamous(other -> {
            if (other.terms().board().equals(board)) {
                asGood.accept(Score.bestFirst().compare(other.fame(), match.score()) <= 0 ? 1 : 0);
            }
        }));
        return read.isPresent() && asGood.getCount() > 1 && asGood.getSum() == 1;
    }
}
