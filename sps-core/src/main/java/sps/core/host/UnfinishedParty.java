package sps.core.host;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import sps.core.game.Game;
import sps.core.host.party.Event;
import sps.core.host.party.Proceedings;
import sps.core.play.Duel;
import sps.core.play.Transcript;
import sps.core.records.disk.Journal;
import sps.core.records.disk.KeptMatch;
import sps.core.records.disk.PartyFile;
import sps.core.rules.InvalidInputException;

/** A party that was put aside, and that {@link Party#resume} can go on with. Immutable. */
public final class UnfinishedParty implements Resumable {
    final String id;
    final PartyTerms terms;
    final int eventsStored;

    /** Everybody's, by number; empty for somebody forgotten. */
    final List<String> storedNames;

    final long lastPlayed;

    private final Proceedings state;

    /**
     * Throws {@link IllegalArgumentException} if the rows are no party.
     *
     * @param journalRows gives the row that counts for a match's id
     */
    UnfinishedParty(
            String id, PartyFile.Stored stored, Journal journal, Function<String, Optional<KeptMatch>> journalRows)
            throws IOException {
        if (!stored.isWhole()) {
            throw new InvalidInputException("One of its lines is damaged.");
        }
        List<String> texts = stored.events();
        this.id = id;
        this.terms = PartyTerms.parse(texts.get(0), journal);
        this.eventsStored = texts.size();
        this.state = new Proceedings(terms.people(), terms.isKnockout());
        texts.stream().skip(1).map(Event::parse).forEach(state::take);
        Optional<KeptMatch> last = state.begun().map(Proceedings.Begun::id).flatMap(journalRows);
        // The journal takes a match first, so a kill can leave a result there that the party has not heard of.
        last.filter(row -> row.result().isPresent()).ifPresent(row -> {
            Game game = terms.forADuel("", "", state.isPlayOff()).game();
            state.take(Event.finished(Duel.after(Transcript.parse(game.rules(), row.moves()), game.scoring())
                    .score()));
        });

        this.storedNames = IntStream.range(0, state.people())
                .mapToObj(number -> stored.names().getOrDefault(number, ""))
                .toList();
        this.lastPlayed =
                Math.max(stored.lastWritten(), last.map(KeptMatch::kept).orElse(0L));
    }

    /** Returns a state of its own for whoever goes on. */
    Proceedings proceedings() {
        return state.copy();
    }

    @Override
    public Setup setup() {
        return terms.setup();
    }

    /** {@return whether it is a knockout} */
    public boolean isKnockout() {
        return terms.isKnockout();
    }

    /** {@return the people who are still there, but for any who have been forgotten} */
    public List<String> names() {
        return IntStream.range(0, state.people())
                .filter(number -> !state.hasGone(number))
                .mapToObj(storedNames::get)
                .filter(name -> !name.isEmpty())
                .toList();
    }

    /** {@return how many matches have been played} */
    public int played() {
        return state.played();
    }

    /** {@return how many there are in all, as things stand} */
    public int matches() {
        return state.played() + state.open();
    }

    /** Returns the people and the matches, for messages. */
    @Override
    public String toString() {
        return names() + " after " + played() + " of " + matches();
    }
}
