package sps.core.host;

import static java.util.Objects.requireNonNull;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import sps.core.competition.Bracket;
import sps.core.competition.Competition;
import sps.core.competition.Fixture;
import sps.core.play.ChoiceSource;
import sps.core.play.ScoringPolicy;
import sps.core.records.facts.Event;
import sps.core.records.facts.KeptMatch;
import sps.core.records.facts.PartySummary;
import sps.core.records.facts.Person;
import sps.core.records.facts.Proceedings;
import sps.core.records.ledger.Ledger;
import sps.core.rules.InvalidInputException;

/**
 * An evening on which people meet each other in ordinary duels: a {@link Competition} on one set-up, kept as it goes.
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
 * <p>Whatever changes it waits for the disk, if its set-up is saved. A change that another program has overtaken is not
 * made: {@link #keep()} says so, and the party then stands as it does there. To put it aside, quit and keep any match that is
 * running, and simply stop. It is for one thread at a time, though it may be read while it is being kept on another.
 */
public final class Party {
    private final Setup setup;
    private final Records records;
    private final long opened;
    private final PartyKeeper keeper;

    /** The match at the keyboard, until its end has been taken in, and what had been heard from elsewhere when it began. */
    private @Nullable Sitting current;

    private int heardWhenSeated;

    /** The number of the match that was seated last. None comes twice, also after a result is taken back. */
    private long seated;

    /** As last worked out. */
    private @Nullable Proceedings state;

    private Party(Setup setup, Records records, long id, long opened, List<Event> stored) {
        this.setup = setup;
        this.records = records;
        this.opened = opened;
        this.keeper = new PartyKeeper(records.ledger, setup, id, stored);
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
     * @param names 2 to 64 people, perhaps {@linkplain Competition#byLot drawn by lot}
     * @param records where it is kept
     * @return the party, before its first match
     * @throws InvalidInputException if the names or the set-up are unfit
     */
    public static Party knockout(Setup terms, List<String> names, Records records) {
        return gather(terms, names, requireNonNull(records, "records"), true);
    }

    private static Party gather(Setup terms, List<String> names, Records records, boolean isKnockout) {
        List<Person> people = checked(terms, names, isKnockout).stream()
                .map(name -> records.ledger.named(name, terms.isSaved()))
                .toList();
        Party party = new Party(terms, records, ChoiceSource.freshSeed(), Ledger.now(), List.of());
        party.keeper.make(Event.opening(isKnockout, people, terms.terms("")));
        return party;
    }

    /**
     * {@return a party that was put aside, as it stands now} A match that was half played goes on from its score.
     *
     * @param party from a {@link Roster} of these records
     * @param records where it is kept
     * @throws InvalidInputException if it can no longer be read
     */
    public static Party resume(UnfinishedParty party, Records records) {
        Party resumed = read(party.summary, party.setup, records);
        resumed.keeper.store();
        return resumed;
    }

    /** Reads a party's events, or throws {@link InvalidInputException}. */
    static Party read(PartySummary party, Setup setup, Records records) {
        List<Event> events = records.ledger.readOrRefuse(open -> open.events(party.id(), 0));
        return new Party(setup, records, party.id(), party.opened(), events);
    }

    /**
     * Checks the terms and the names for a party, without starting anything.
     *
     * @param terms the set-up
     * @param typed different names
     * @param isKnockout whether there may be up to 64 of them, rather than 8
     * @return them trimmed, with one such as {@code Player 2} for each blank
     * @throws InvalidInputException naming what is wrong
     */
    public static List<String> checked(Setup terms, List<String> typed, boolean isKnockout) {
        Guests.requireFit(requireNonNull(terms, "terms"), typed.size(), isKnockout);
        return Guests.checked(List.of(), typed);
    }

    /** {@return a copy that stores nothing, on which to try several changes before any of them is made} */
    public Party trial() {
        return new Party(setup.withSaving(false), records, keeper.id, opened, events());
    }

    /** Takes in the end of the match at the keyboard. */
    private synchronized List<Event> events() {
        Sitting match = current;
        if (match != null && match.isOver()) {
            current = null;
            match.keeping().event().ifPresent(event -> keeper.add(event, heardWhenSeated, match));
        }
        return keeper.events();
    }

    private synchronized Proceedings state() {
        List<Event> events = events();
        Map<Person, String> names = Guests.named(events);
        if (state == null || !state.isOf(events, names)) {
            state = new Proceedings(events, names);
        }
        return state;
    }

    private Proceedings betweenMatches() {
        Proceedings now = state();
        if (current != null) {
            throw new IllegalStateException("a match is still running; finish or quit it first");
        }
        return now;
    }

    /** {@return the set-up that the party was opened with} */
    public Setup setup() {
        return setup;
    }

    /** {@return when it was opened} */
    public Instant openedAt() {
        return Instant.ofEpochMilli(opened);
    }

    /** {@return how it stands, under today's names} */
    public Competition competition() {
        return state().competition();
    }

    /** {@return whether whoever loses is out} */
    public boolean isKnockout() {
        return events().get(0).kind() == Event.Kind.KNOCKOUT;
    }

    /** {@return everybody who has ever come, in that order} */
    public List<String> guests() {
        return List.copyOf(Guests.named(events()).values());
    }

    /** {@return those who have not gone home} */
    public List<String> names() {
        return competition().present();
    }

    /** {@return the matches that are ready, in order} One that was left comes first. */
    public List<Fixture> toCome() {
        return state().toCome();
    }

    /**
     * {@return the duel of the first match {@linkplain #toCome() to come}, as {@link #seat} gives it}
     *
     * @throws IllegalStateException if none is to come, or the last is still running
     */
    public Sitting seatNext() {
        return seat(betweenMatches().toCome().stream()
                .findFirst()
                .orElseThrow(() -> new IllegalStateException("no match is to come")));
    }

    /**
     * {@return the duel of a match, which goes on from its score if it was left}
     *
     * @param match one that is {@linkplain #toCome() to come}
     * @throws InvalidInputException if it is not, as when another program has played it meanwhile
     * @throws IllegalStateException if the last is still running
     */
    public Sitting seat(Fixture match) {
        List<Person> two = peopleOf(match);
        keeper.store();
        Optional<Event> left = state().halfPlayed(ready(two));
        List<Person> sides = left.map(Event::people).orElse(two);
        Fixture ready = ready(sides);
        Setup duel = setup.with(Setup.Part.NAME, ready.first()).with(Setup.Part.VERSUS, ready.second());
        if (isKnockout() || ready.playOff() > 0) {
            ScoringPolicy undrawn = setup.game().scoring().withTieBreak();
            duel = duel.with(Setup.Part.LENGTH, undrawn.toString());
        }
        Player first = player(sides.get(0), ready.first());
        Player second = player(sides.get(1), ready.second());
        KeptMatch resumed = left.flatMap(keeper::lineOf).orElse(null);
        seated = Math.max(seated, competition().results().size()) + 1;
        heardWhenSeated = keeper.heard();
        current = new Sitting(duel, Seating.of(seated, first, second, resumed), records, null, this);
        return current;
    }

    private Player player(Person person, String shown) {
        String standIn = shown.equals(person.name()) ? Guests.freeName(guests().indexOf(shown), guests()) : shown;
        return new Player(person, person.name(), standIn);
    }

    private List<Person> peopleOf(Fixture match) {
        Proceedings now = betweenMatches();
        return Stream.of(match.first(), match.second())
                .map(name -> now.guest(name).orElseThrow(() -> InvalidInputException.unknown("guest", name, names())))
                .toList();
    }

    private Fixture ready(List<Person> two) {
        String gone = "That match is no longer to come: the party has gone on meanwhile.";
        return state().ready(two).orElseThrow(() -> new InvalidInputException(gone));
    }

    /**
     * Takes the winner of a match that was played with real hands. It counts in this party, and in nobody's record.
     *
     * @param match one that is {@linkplain #toCome() to come}, with the winner {@linkplain Fixture#opposite() first}
     * @return false if another program had got there first
     * @throws InvalidInputException if it is not to come
     * @throws IllegalStateException if a match is running
     */
    public boolean wonByFirst(Fixture match) {
        List<Person> two = peopleOf(match);
        ready(two);
        return keeper.make(Event.of(Event.Kind.WON, two));
    }

    /**
     * {@return somebody's next match, with them first}
     *
     * @param name as it was typed
     * @throws InvalidInputException with the reason why they have none that is ready
     */
    public Fixture nextMatchOf(String name) {
        String guest = Guests.among(names(), name);
        boolean isIn = isKnockout() && !isOver() && competition().placeOf(guest).isEmpty();
        String refusal = guest + (isIn ? " is waiting for an opponent." : " has no match left to play.");
        return toCome().stream()
                .map(match -> match.second().equals(guest) ? match.opposite() : match)
                .filter(match -> match.first().equals(guest))
                .findFirst()
                .orElseThrow(() -> new InvalidInputException(refusal));
    }

    /** {@return the result that {@link #undo()} would take back: the latest of those that stand} */
    public Optional<Fixture> lastResult() {
        return state().lastResult();
    }

    /**
     * Takes the last result back, from the party and from both people's records. A party that was over goes on.
     *
     * @return false if another program had changed the party first, so that nothing was taken back
     * @throws InvalidInputException if there is none, or two of the people have been merged since the end
     * @throws IllegalStateException if a match is running
     */
    public boolean undo() {
        if (isOver() && Guests.areMerged(events())) {
            throw new InvalidInputException("This party stays over, as two of its people are now one.");
        }
        Event last = betweenMatches()
                .eventOfLastResult()
                .orElseThrow(() -> new InvalidInputException("There is no result to take back."));
        return keeper.make(new Event(Event.Kind.UNDONE, last.people(), last.match(), ""));
    }

    /**
     * Lets people {@linkplain Competition#without go} and {@linkplain Competition#with come}, between matches. Somebody who
     * comes back finds any half-played match at its score.
     *
     * @param leavers names of people who are there
     * @param newcomers names of people who are not
     * @throws InvalidInputException with the reason, having changed nothing; also if the party is over, and not {@linkplain #isOverByAGoing() by a going}
     * @throws IllegalStateException if a match is running
     */
    public void goAndCome(List<String> leavers, List<String> newcomers) {
        Proceedings now = betweenMatches();
        if (isOver() && !isOverByAGoing()) {
            throw new InvalidInputException("The party is over, so nobody can come or go.");
        }
        List<Person> moved = Guests.moving(now.competition(), guests(), leavers, newcomers).stream()
                .map(name -> now.guest(name).orElseGet(() -> records.ledger.named(name, setup.isSaved())))
                .toList();
        if (!now.equals(state())) {
            // Looking a newcomer up has brought word of a renaming, which may have given a guest that very name.
            goAndCome(leavers, newcomers);
        } else if (!moved.isEmpty()) {
            keeper.make(Event.of(Event.Kind.MOVED, moved));
        }
    }

    /** {@return whether it is over only because somebody has just gone, who may still come back} */
    public boolean isOverByAGoing() {
        List<Event> events = events();
        return isOver() && events.get(events.size() - 1).kind() == Event.Kind.MOVED && !Guests.areMerged(events);
    }

    /** {@return those who may have a {@link #playOff()}; nobody unless all has been played and several lead} */
    public List<String> levelAtTheTop() {
        return competition().levelAtTheTop();
    }

    /**
     * Has those who are level at the top meet each other once more. These matches cannot be drawn, and only order them.
     *
     * @throws IllegalStateException if nobody is {@link #levelAtTheTop()}
     */
    public void playOff() {
        competition().withPlayOff();
        keeper.make(Event.of(Event.Kind.PLAYOFF, List.of()));
    }

    /**
     * Has the party {@linkplain Competition#ended() ended}, unless it is over.
     *
     * @throws IllegalStateException if a match is running
     */
    public void end() {
        if (!betweenMatches().competition().isOver()) {
            keeper.make(Event.of(Event.Kind.ENDED, List.of()));
        }
    }

    /** {@return whether nothing is left to play or to decide} */
    public boolean isOver() {
        return competition().isOver();
    }

    /** {@return everybody, ranked} It has no trophy until the party is over. */
    public Leaderboard leaderboard() {
        return Leaderboard.ofParty(competition());
    }

    /** {@return the bracket of a knockout; empty for any other party} */
    public Optional<Bracket> bracket() {
        return competition().bracket();
    }

    /**
     * Takes in what other programs have done, and tries again to store whatever could not be stored as it happened. {@link
     * Sitting#keep()} does this too.
     *
     * @return a sentence fit to show for any trouble that has not been told before; usually none
     */
    public List<String> keep() {
        events();
        keeper.store();
        return keeper.troubles();
    }

    /** {@return whether it is not over, and all of it has been stored} If so, a {@link Roster} offers it. */
    public boolean canBeResumed() {
        return !isOver() && setup.isSaved() && keeper.isStored();
    }
}
