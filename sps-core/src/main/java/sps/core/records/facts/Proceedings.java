package sps.core.host.party;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import sps.core.play.ChoiceSource;
import sps.core.play.Score;
import sps.core.rules.Outcome;

/** How a party stands after its events so far. */
public final class Proceedings {
    /** Leaves an id of at most 18 decimal digits, without a sign. */
    private static final int ID_BITS_LEFT_OUT = 5;

    /** A match that has been begun, with its id in the journal. */
    public record Begun(Pair pair, String id) {}

    /** The party itself, and then any play-offs, each among those who were level at the top of the one before. */
    private final List<Format> stages = new ArrayList<>();

    private final List<Event> events = new ArrayList<>();
    private final Set<Integer> gone = new HashSet<>();
    private final int firstPeople;
    private int people;
    private int played;
    private @Nullable Begun begun;
    private boolean ended;

    /** Starts with so many people. */
    public Proceedings(int people, boolean knockout) {
        this.firstPeople = people;
        this.people = people;
        stages.add(
                knockout
                        ? new Knockout(people)
                        : new League(IntStream.range(0, people).boxed().toList()));
    }

    /** Returns the same state, to take further events in by itself. */
    public Proceedings copy() {
        Proceedings copy = new Proceedings(firstPeople, knockout().isPresent());
        events.forEach(copy::take);
        return copy;
    }

    /** Returns the journal's id of the match that a stored event seats, if it seats one. */
    public static Optional<String> idSeatedBy(String event) {
        return event.matches("seated [0-9]+ [0-9]+ [0-9]{1,18}")
                ? Optional.of(idOf(Event.parse(event)))
                : Optional.empty();
    }

    /** Returns the event that seats a pair, with a new id for their match. */
    public static Event seating(Pair pair) {
        return Event.of(Event.Kind.SEATED, pair.first(), pair.second(), ChoiceSource.freshSeed() >>> ID_BITS_LEFT_OUT);
    }

    private static String idOf(Event seated) {
        return HexFormat.of().toHexDigits(seated.number(2));
    }

    /** Takes the next event, or throws {@link IllegalArgumentException} for one that cannot have happened. */
    public void take(Event event) {
        require(!ended, event);
        switch (event.kind()) {
            case CAME -> join(event, (int) event.number(0));
            case WENT -> leave(event, (int) event.number(0));
            case SEATED -> {
                Pair pair = new Pair((int) event.number(0), (int) event.number(1));
                require(toCome().contains(pair), event);
                begun = new Begun(pair, idOf(event));
            }
            case FINISHED -> {
                require(begun != null, event);
                Score score =
                        Score.of(event.number(0), event.number(1), event.number(2), event.number(3), event.number(4));
                stage().finish(Result.played(requireNonNull(begun).pair, score));
                begun = null;
                played++;
            }
            case PLAYOFF -> {
                require(!levelAtTheTop().isEmpty(), event);
                stages.add(new League(levelAtTheTop()));
            }
            case ENDED -> end();
        }
        events.add(event);
    }

    private static void require(boolean possible, Event event) {
        if (!possible) {
            throw new IllegalArgumentException("'" + event.text() + "' cannot have happened");
        }
    }

    private void join(Event event, int person) {
        require(stages.size() == 1 && stage() instanceof League && (person == people || gone.remove(person)), event);
        people = Math.max(people, person + 1);
        ((League) stage()).join(person);
    }

    private void leave(Event event, int person) {
        require(person >= 0 && person < people && gone.add(person), event);
        stages.forEach(stage -> stage.leave(person));
        begun = begun != null && begun.pair.has(person) ? null : begun;
        while (isPlayOff() && stage().contenders().isEmpty()) {
            stages.remove(stages.size() - 1);
        }
    }

    /** A play-off that is given up undecided leaves its people level, as if they had declined it. */
    private void end() {
        if (isPlayOff() && stage().open() > 0 && stage().contenders().size() > 1) {
            stages.remove(stages.size() - 1);
        }
        begun = null;
        ended = true;
    }

    private Format stage() {
        return stages.get(stages.size() - 1);
    }

    /** Lists the events so far. */
    public List<Event> events() {
        return List.copyOf(events);
    }

    /** Counts all who have come, whether or not they are still there. */
    public int people() {
        return people;
    }

    /** Says whether somebody has gone home. */
    public boolean hasGone(int person) {
        return gone.contains(person);
    }

    /** Returns the bracket, in a knockout. */
    public Optional<Knockout> knockout() {
        return stages.get(0) instanceof Knockout bracket ? Optional.of(bracket) : Optional.empty();
    }

    /** Says whether a play-off has begun. */
    public boolean isPlayOff() {
        return stages.size() > 1;
    }

    /** Returns the match that was begun and has no result. */
    public Optional<Begun> begun() {
        return Optional.ofNullable(begun);
    }

    /** Lists the matches whose people are known. One that was begun comes first. */
    public List<Pair> toCome() {
        Stream<Pair> open = Stream.concat(begun().map(Begun::pair).stream(), stage().toCome().stream());
        return ended ? List.of() : open.distinct().toList();
    }

    /** Counts the matches that have been played out. */
    public int played() {
        return played;
    }

    /** Counts those that have no result, also if the party has been ended without them. */
    public int open() {
        return stage().open();
    }

    /** Lists a person's results, each with them first. A play-off's do not count in the table, and are left out. */
    public List<Result> resultsOf(int person) {
        return stages.get(0).resultsOf(person).toList();
    }

    /** Lists those who may have a play-off; nobody unless all has been played and several lead. */
    public List<Integer> levelAtTheTop() {
        return !ended && open() == 0 && contenders().size() > 1 ? contenders() : List.of();
    }

    /** Lists those who are there and can still come first. */
    public List<Integer> contenders() {
        return stage().contenders();
    }

    /** Says whether nothing is left to play or to decide. */
    public boolean isOver() {
        return ended || (open() == 0 && levelAtTheTop().isEmpty());
    }

    /** Says whether the last event has been taken. */
    public boolean isEnded() {
        return ended;
    }

    /** Lists who has the trophy: nobody who could still have been caught, or who has won no match. */
    public List<Integer> winners() {
        List<Integer> first = isOver() && (open() == 0 || contenders().size() == 1) ? contenders() : List.of();
        return first.stream()
                .filter(person -> stages.stream()
                        .flatMap(stage -> stage.resultsOf(person))
                        .anyMatch(own -> own.outcome() == Outcome.WIN))
                .toList();
    }

    /** Orders people by the party's matches, and those whom these leave level by the play-offs. */
    public Comparator<Integer> bestFirst() {
        return stages.stream()
                .map(Format::bestFirst)
                .reduce(Comparator::thenComparing)
                .orElseThrow();
    }
}
