package sps.core.host;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import sps.core.competition.Competition;
import sps.core.records.facts.Event;
import sps.core.records.facts.KeptMatch;
import sps.core.records.facts.Person;
import sps.core.records.facts.Proceedings;
import sps.core.records.facts.Step;
import sps.core.records.ledger.Ledger;
import sps.core.records.ledger.OpenLedger;
import sps.core.rules.InvalidInputException;

/**
 * One party's events: those in the ledger, and those that wait to be written. One that waits is refused if
 * somebody else got there first. A window stores on another thread than the one that reads, which never waits for the disk.
 */
final class PartyKeeper {
    /** An event that waits, with whether the party is over after it. */
    private record Change(
            Event event, boolean isOver, @Nullable Sitting match) {}

    final long id;

    private final Ledger ledger;
    private final Setup setup;
    private final List<Event> stored;
    private final List<Event> fromElsewhere = new ArrayList<>();
    private final List<Change> waiting = new ArrayList<>();
    private final List<String> untold = new ArrayList<>();
    private final Set<String> told = new HashSet<>();
    private int refusals;

    PartyKeeper(Ledger ledger, Setup setup, long id, List<Event> stored) {
        this.ledger = ledger;
        this.setup = setup;
        this.id = id;
        this.stored = new ArrayList<>(stored);
    }

    synchronized List<Event> events() {
        return Stream.concat(stored.stream(), waiting.stream().map(Change::event))
                .toList();
    }

    /** Counts the events that have come from other programs. */
    synchronized int heard() {
        return fromElsewhere.size();
    }

    /** Takes what {@link #heard()} gave when the event was decided on. */
    synchronized void add(Event event, int heard, @Nullable Sitting match) {
        boolean isOvertaken = fromElsewhere.stream().skip(heard).anyMatch(other -> other.overtakes(event));
        Optional<Competition> after = isOvertaken ? Optional.empty() : after(event);
        if (after.isPresent()) {
            waiting.add(new Change(event, after.get().isOver(), match));
            return;
        }
        refusals++;
        if (event.isOfAMatch()) {
            String two =
                    event.people().stream().map(Guests.named(events())::get).collect(joining(" and "));
            untold.add("This party has gone on elsewhere meanwhile, and that stands. The match of " + two
                    + " is not kept from here.");
        } else {
            untold.add("This party has gone on elsewhere meanwhile, so that change was not made.");
        }
    }

    /** Adds an event that has just been decided on, stores it, and says whether it stands. */
    boolean make(Event event) {
        int before = refusals;
        add(event, heard(), null);
        store();
        return refusals == before;
    }

    /** Empty if the event does not fit. */
    private Optional<Competition> after(Event event) {
        List<Event> events = Stream.concat(events().stream(), Stream.of(event)).toList();
        try {
            return Optional.of(new Proceedings(events, Guests.named(events)).competition());
        } catch (IllegalArgumentException unfit) {
            return Optional.empty();
        }
    }

    /** Takes in what has happened elsewhere, and writes what is waiting. Any trouble is kept for {@link #troubles()}. */
    void store() {
        try {
            if (setup.isSaved() && isStored()) {
                ledger.read(this::exchange);
            } else if (setup.isSaved()) {
                ledger.write("This party was not saved in", this::exchange);
            }
        } catch (IOException | InvalidInputException trouble) {
            tellOnce(String.valueOf(trouble.getMessage()));
        }
    }

    /** The ledger's lock keeps two threads from doing this at once. */
    private boolean exchange(OpenLedger open) throws IOException {
        if (!stored.isEmpty()) {
            takeIn(open.events(id, stored.size()));
        }
        for (Person guest : Guests.named(events()).keySet()) {
            open.follow(guest);
        }
        for (Change next = next(); next != null && open.canWrite(); next = next()) {
            List<Step> step = List.of(new Step(id, stored.size(), Ledger.now(), next.event(), next.isOver()));
            if (next.match() != null) {
                next.match().keeping().write(open, step);
            } else {
                ledger.tables().keep(setup.game().rules());
                open.append(step);
            }
            markStored();
        }
        return isStored();
    }

    private synchronized void takeIn(List<Event> news) {
        if (!news.isEmpty()) {
            List<Change> own = List.copyOf(waiting);
            int heard = heard();
            stored.addAll(news);
            fromElsewhere.addAll(news);
            waiting.clear();
            own.forEach(change -> add(change.event(), heard, change.match()));
        }
    }

    private synchronized @Nullable Change next() {
        return waiting.isEmpty() ? null : waiting.get(0);
    }

    private synchronized void markStored() {
        stored.add(waiting.remove(0).event());
    }

    private synchronized void tellOnce(String trouble) {
        if (told.add(trouble)) {
            untold.add(trouble);
        }
    }

    synchronized List<String> troubles() {
        List<String> troubles = List.copyOf(untold);
        untold.clear();
        return troubles;
    }

    synchronized boolean isStored() {
        return waiting.isEmpty();
    }

    /** Returns the line with which a match was left; empty if it is lost, so that the match begins again. */
    Optional<KeptMatch> lineOf(Event left) {
        return waitingLineOf(left).or(() -> ledger.readOrRefuse(open -> open.match(left.match())));
    }

    private synchronized Optional<KeptMatch> waitingLineOf(Event left) {
        return waiting.stream()
                .filter(change -> change.event().equals(left))
                .reduce((earlier, later) -> later)
                .map(Change::match)
                .map(Sitting::line);
    }
}
