package sps.core.records.facts;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import sps.core.competition.Competition;
import sps.core.competition.Fixture;
import sps.core.game.table.ScoreText;
import sps.core.rules.InvalidInputException;

/** How a party stands after its events so far. Its competition knows the people by the names that they are shown under. */
public final class Proceedings {
    /** Two people meet again only in a play-off. */
    private record Meeting(Set<String> names, int playOff) {
        Meeting(Fixture match) {
            this(Set.of(match.first(), match.second()), match.playOff());
        }
    }

    private final List<Event> events = new ArrayList<>();
    private final Map<Person, String> names;

    /** The events that gave the results which stand. */
    private final Deque<Event> results = new ArrayDeque<>();

    /** The last to be left comes last. */
    private final Map<Meeting, Event> halfPlayed = new LinkedHashMap<>();

    private Competition competition;

    /**
     * Takes some events, of which the first is the opening, and throws as {@link #take} does.
     *
     * @param names gives each person a name of their own
     */
    public Proceedings(List<Event> events, Map<Person, String> names) {
        this.names = names;
        List<String> drawn = events.get(0).people().stream().map(this::name).toList();
        this.competition =
                events.get(0).kind() == Event.Kind.KNOCKOUT ? Competition.knockout(drawn) : Competition.league(drawn);
        this.events.add(events.get(0));
        events.subList(1, events.size()).forEach(this::take);
    }

    /** Says whether it has been worked out from these events and names. */
    public boolean isOf(List<Event> taken, Map<Person, String> shown) {
        return events.equals(taken) && names.equals(shown);
    }

    private String name(Person person) {
        return requireNonNull(names.get(person));
    }

    /** Returns the guest who is shown under a name. */
    public Optional<Person> guest(String name) {
        return names.keySet().stream()
                .filter(person -> name(person).equals(name))
                .findFirst();
    }

    /** Takes the next event, or throws {@link IllegalArgumentException} and changes nothing if it cannot have happened. */
    public void take(Event event) {
        try {
            competition = switch (event.kind()) {
                case LEAGUE, KNOCKOUT -> throw new IllegalStateException("it is opened twice");
                case MOVED -> moved(event);
                case LEFT, PLAYED, WON -> withMatch(event);
                case UNDONE -> undone();
                case PLAYOFF -> competition.withPlayOff();
                case ENDED -> competition.ended();
            };
            events.add(event);
        } catch (IllegalStateException | IndexOutOfBoundsException impossible) {
            throw new InvalidInputException("A party's lines do not fit together: " + impossible.getMessage() + ".");
        }
    }

    private Competition moved(Event event) {
        Competition after = competition;
        for (Person person : event.people()) {
            String name = name(person);
            after = after.present().contains(name) ? after.without(name) : after.with(name);
        }
        return after;
    }

    private Competition withMatch(Event event) {
        Fixture match = ready(event.people())
                .orElseThrow(() -> new IllegalStateException("a match is played that was not ready"));
        Competition after = switch (event.kind()) {
            case PLAYED -> competition.withResult(match, ScoreText.parse(event.detail()));
            case WON -> competition.withWinner(match, match.first());
            default -> competition;
        };
        // If a winner was only named, the rounds wait in case that is taken back.
        if (event.kind() != Event.Kind.WON) {
            halfPlayed.remove(new Meeting(match));
        }
        if (event.kind() == Event.Kind.LEFT) {
            halfPlayed.put(new Meeting(match), event);
        } else {
            results.add(event);
        }
        return after;
    }

    private Competition undone() {
        Competition before = competition.withoutResult(
                lastResult().orElseThrow(() -> new IllegalStateException("there is no result to take back")));
        results.removeLast();
        return before;
    }

    /** Returns the match of two people, with its sides in that order, if it is ready. */
    public Optional<Fixture> ready(List<Person> two) {
        return between(two, competition.ready());
    }

    /** Of several, it is the one of the latest play-off. */
    private Optional<Fixture> between(List<Person> two, List<Fixture> matches) {
        String first = name(two.get(0));
        String second = name(two.get(1));
        return matches.stream()
                .map(match -> match.second().equals(first) ? match.opposite() : match)
                .filter(match -> match.first().equals(first) && match.second().equals(second))
                .max(Comparator.comparingInt(Fixture::playOff));
    }

    /** Returns who meets whom, and who wins. */
    public Competition competition() {
        return competition;
    }

    /** Lists the matches that are ready. Those that were left come first, the latest in front, with the sides that they had. */
    public List<Fixture> toCome() {
        List<Fixture> ready = new ArrayList<>(competition.ready());
        halfPlayed.forEach((meeting, left) -> ready(left.people())
                .filter(match -> ready.removeIf(same -> meeting.equals(new Meeting(same))))
                .ifPresent(match -> ready.add(0, match)));
        return List.copyOf(ready);
    }

    /** Returns the event with which a match was left half played. */
    public Optional<Event> halfPlayed(Fixture match) {
        return Optional.ofNullable(halfPlayed.get(new Meeting(match)));
    }

    /** Returns the result that would be taken back next. */
    public Optional<Fixture> lastResult() {
        return eventOfLastResult().flatMap(event -> between(event.people(), competition.results()));
    }

    /** Returns the event that gave it. */
    public Optional<Event> eventOfLastResult() {
        return Optional.ofNullable(results.peekLast());
    }
}
