package sps.core.host;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import sps.core.game.PlayerNames;
import sps.core.host.party.Event;
import sps.core.host.party.Pair;
import sps.core.host.party.Proceedings;
import sps.core.play.ChoiceSource;
import sps.core.play.Transcript;
import sps.core.records.disk.KeptMatch;
import sps.core.records.disk.MatchStart;
import sps.core.rules.InvalidInputException;

/**
 * An evening on which people meet each other in ordinary duels: everybody once, or in a knockout.
 *
 * <pre>{@code
 * Party party = Party.open(Setup.of("classic"), List.of("Ann", "Bo", "Cy"), records);
 * while (!party.toCome().isEmpty()) {
 *     Sitting duel = party.seatNext();
 *     play(duel);
 *     duel.keep().forEach(System.err::println);
 * }
 * party.end(); // or playOff(), if some are level at the top
 * }</pre>
 *
 * <p>It is kept as it goes, if its set-up is saved, so whatever changes it waits for the disk. To put it aside, quit and
 * keep any match that is running, and simply stop. It is for one thread at a time, though it may be read while a
 * finished sitting is being kept on another.
 */
public final class Party {
    /**
     * A match that is still to be played.
     *
     * @param number its place among the party's matches, from 1
     * @param first who has the first side
     * @param second who has the other
     */
    public record Fixture(int number, String first, String second) {}

    private final PartyTerms terms;
    private final Records records;
    private final Guests guests;
    private final PartyKeeper keeper;
    private Proceedings proceedings;

    /** The latest sitting of the match that has been begun. */
    private @Nullable Sitting current;

    private Party(PartyTerms terms, List<String> names, Records records, @Nullable UnfinishedParty resumed) {
        this.terms = terms;
        this.records = records;
        this.guests = new Guests(records.store(), names);
        if (resumed == null) {
            this.proceedings = new Proceedings(terms.people(), terms.isKnockout());
            this.keeper =
                    new PartyKeeper(records.store(), terms, HexFormat.of().toHexDigits(ChoiceSource.freshSeed()), 0, 0);
        } else {
            this.proceedings = resumed.proceedings();
            this.keeper = new PartyKeeper(records.store(), terms, resumed.id, resumed.eventsStored, names.size());
            guests.all().forEach(records.store()::catchUp);
        }
        store();
    }

    /**
     * Gathers a party in which everybody meets everybody once.
     *
     * @param terms a set-up of classic, for its length, its table and whether anything is kept
     * @param names 2 to 8 people, as {@link #checked} takes them
     * @param records where it is kept
     * @return the party, before its first match
     * @throws InvalidInputException if the names or the set-up are unfit
     */
    public static Party open(Setup terms, List<String> names, Records records) {
        return gather(terms, names, requireNonNull(records, "records"), false);
    }

    /**
     * Gathers a knockout. The first names get any byes, and a drawn match goes on until a round is won.
     *
     * @param terms as for {@link #open}, with a length that ends by itself
     * @param names 2 to 32 people
     * @param records where it is kept
     * @return the party, before its first match
     * @throws InvalidInputException if the names or the set-up are unfit
     */
    public static Party knockout(Setup terms, List<String> names, Records records) {
        return gather(terms, names, requireNonNull(records, "records"), true);
    }

    private static Party gather(Setup terms, List<String> names, Records records, boolean isKnockout) {
        return new Party(
                new PartyTerms(terms, isKnockout, names.size()), checked(terms, names, isKnockout), records, null);
    }

    /**
     * {@return a party that was put aside, as it stood} A match that was half played goes on from its score.
     *
     * @param party from a {@link Roster} of these records
     * @param records where it is kept
     */
    public static Party resume(UnfinishedParty party, Records records) {
        return new Party(party.terms, party.storedNames, records, party);
    }

    /**
     * Checks the terms and the names for a party, without starting anything.
     *
     * @param terms the set-up
     * @param typed different names
     * @param isKnockout whether there may be up to 32 of them, rather than 8
     * @return them trimmed, with one such as {@code Player 2} for each blank
     * @throws InvalidInputException naming what is wrong
     */
    public static List<String> checked(Setup terms, List<String> typed, boolean isKnockout) {
        new PartyTerms(requireNonNull(terms, "terms"), isKnockout, typed.size()).checked();
        return Guests.checked(List.of(), typed);
    }

    /**
     * {@return a new party on the same terms, of the people who are still there}
     *
     * @throws InvalidInputException if they are fewer than two
     */
    public Party again() {
        List<String> staying =
                present().stream().map(number -> guests.get(number).name()).toList();
        return new Party(new PartyTerms(setup(), isKnockout(), staying.size()).checked(), staying, records, null);
    }

    /** Takes in the result of a match that has just ended. */
    private synchronized Proceedings state() {
        if (current != null && current.result().isPresent()) {
            proceedings.take(Event.finished(current.score()));
            current = null;
        }
        if (proceedings.isOver() && !proceedings.isEnded()) {
            proceedings.take(Event.of(Event.Kind.ENDED));
        }
        return proceedings;
    }

    private Proceedings betweenMatches() {
        if (isOver() || (current != null && !current.isOver())) {
            throw new IllegalStateException(
                    isOver() ? "the party is over" : "a match is still running; finish or quit it first");
        }
        return proceedings;
    }

    /** {@return the set-up that the party was opened with} */
    public Setup setup() {
        return terms.setup();
    }

    /** {@return whether whoever loses is out} */
    public boolean isKnockout() {
        return terms.isKnockout();
    }

    /** {@return everybody who has come, in that order and under today's names} */
    public List<String> guests() {
        return guests.names();
    }

    /** {@return those of them who have not gone home} */
    public List<String> names() {
        return named(present());
    }

    private List<Integer> present() {
        return IntStream.range(0, state().people())
                .filter(number -> !state().hasGone(number))
                .boxed()
                .toList();
    }

    private List<String> named(List<Integer> numbers) {
        return numbers.stream().map(guests.names()::get).toList();
    }

    /** {@return how many matches have been played} Walkovers are not. */
    public int played() {
        return state().played();
    }

    /** {@return how many there are in all, as things stand} */
    public int matches() {
        return state().played() + state().open();
    }

    /** {@return the matches to come whose people are known, in order} One that was left comes first. */
    public List<Fixture> toCome() {
        List<Pair> pairs = state().toCome();
        List<String> names = guests();
        return IntStream.range(0, pairs.size())
                .mapToObj(place -> new Fixture(
                        played() + place + 1,
                        names.get(pairs.get(place).first()),
                        names.get(pairs.get(place).second())))
                .toList();
    }

    /**
     * Starts the first match {@linkplain #toCome() to come}, or goes on with it from its score if it was left.
     *
     * @return the duel
     * @throws IllegalStateException if none is to come, or the last is still running
     */
    public Sitting seatNext() {
        Proceedings state = betweenMatches();
        if (state.toCome().isEmpty()) {
            throw new IllegalStateException("no match is to come; call playOff() or end()");
        }
        Pair pair = state.toCome().get(0);
        boolean wasBegun = state.begun().isPresent();
        if (!wasBegun) {
            state.take(Proceedings.seating(pair));
            current = null;
        }
        store();
        String id = state.begun().orElseThrow().id();
        KeptMatch row =
                wasBegun && setup().isSaved() ? records.store().rowOf(id).orElse(null) : null;
        MatchStart start = new MatchStart(
                guests.get(pair.first()),
                guests.get(pair.second()),
                row == null ? records.store().now() : row.begun(),
                0,
                row,
                id);
        Setup setup = terms.forADuel(guests().get(pair.first()), guests().get(pair.second()), state.isPlayOff());
        Transcript played = Optional.ofNullable(current)
                .flatMap(Sitting::transcript)
                .orElseGet(() -> Transcript.parse(setup.game().rules(), row == null ? "" : row.moves()));
        current = new Sitting(setup, played() + 1L, start, records, played, null, this);
        return current;
    }

    /**
     * Lets people go and come, between matches. A leaver's results stand, and their other matches are walkovers, which
     * count in this party alone. A newcomer meets everybody who is still there, and so does a leaver who comes back.
     *
     * @param leavers names of people who are there
     * @param newcomers names of people who are not
     * @throws InvalidInputException with the reason, having changed nothing
     * @throws IllegalStateException if the party is over, or a match is running
     */
    public void goAndCome(List<String> leavers, List<String> newcomers) {
        Proceedings after = betweenMatches().copy();
        List<String> staying = new ArrayList<>(names());
        for (String name : leavers) {
            if (!staying.removeIf(there -> PlayerNames.areOnePerson(name, there))) {
                throw InvalidInputException.unknown("guest", name, staying);
            }
            after.take(Event.of(Event.Kind.WENT, guests.numberOf(name)));
        }
        if (!newcomers.isEmpty() && (isKnockout() || after.isPlayOff())) {
            throw new InvalidInputException(
                    isKnockout()
                            ? "Nobody can join a knockout: its bracket was drawn at the start."
                            : "Nobody can join now: the play-off has begun.");
        }
        List<String> coming = Guests.checked(staying, newcomers);
        Guests.requireRoomFor(Math.max(2, staying.size() + coming.size()), isKnockout());
        for (String name : coming) {
            after.take(Event.of(Event.Kind.CAME, guests.numberOf(name) < 0 ? after.people() : guests.numberOf(name)));
        }
        if (after.contenders().isEmpty()) {
            throw new InvalidInputException("Somebody who can still win has to stay. To stop here, end the party.");
        }
        coming.stream().filter(name -> guests.numberOf(name) < 0).toList().forEach(name -> guests.add(name, coming));
        proceedings = after;
        store();
    }

    /** {@return those who may have a {@link #playOff()}; nobody unless all has been played and several lead} */
    public List<String> levelAtTheTop() {
        return named(state().levelAtTheTop());
    }

    /**
     * Has those who are level at the top meet each other once more. These matches cannot be drawn, and only order them.
     *
     * @throws IllegalStateException if nobody is {@link #levelAtTheTop()}
     */
    public void playOff() {
        if (levelAtTheTop().isEmpty()) {
            throw new IllegalStateException("nobody is level at the top");
        }
        proceedings.take(Event.of(Event.Kind.PLAYOFF));
        store();
    }

    /** {@return whether a play-off has begun} */
    public boolean isPlayOff() {
        return state().isPlayOff();
    }

    /**
     * Ends the party, unless it is over. Those who are level at the top of a whole party share the trophy. If matches were
     * still to come, it goes only to somebody who could not have been caught.
     *
     * @throws IllegalStateException if a match is running
     */
    public void end() {
        if (!isOver()) {
            betweenMatches().take(Event.of(Event.Kind.ENDED));
        }
        store();
    }

    /** {@return whether nothing is left to play or to decide} */
    public boolean isOver() {
        return state().isOver();
    }

    /** {@return everybody, ranked} It has no trophy until the party is over, and those who went home have no place. */
    public Leaderboard leaderboard() {
        return Leaderboard.ofParty(guests(), state());
    }

    /** {@return the bracket of a knockout; empty for any other party} */
    public Optional<Bracket> bracket() {
        return state().knockout().map(knockout -> Bracket.of(knockout, guests()));
    }

    private Optional<String> store() {
        return keeper.store(state().events(), guests.all());
    }

    /**
     * Tries again to store whatever could not be stored as it happened. {@link Sitting#keep()} does this too.
     *
     * @return a sentence fit to show for any trouble that has not been told before; usually none
     */
    public List<String> keep() {
        return store().filter(keeper::isNews).stream().toList();
    }

    /** {@return whether it is not over, and all of it has been stored} If so, a {@link Roster} offers it. */
    public boolean canBeResumed() {
        return !isOver() && keeper.hasStored(state().events());
    }
}
