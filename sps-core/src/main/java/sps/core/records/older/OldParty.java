package sps.core.records.older;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import sps.core.game.table.ScoreText;
import sps.core.play.Duel;
import sps.core.play.ScoringPolicy;
import sps.core.play.Transcript;
import sps.core.records.disk.StoredTables;
import sps.core.records.facts.Event;
import sps.core.records.facts.KeptMatch;
import sps.core.records.facts.Person;
import sps.core.records.facts.Proceedings;
import sps.core.records.facts.Step;
import sps.core.rules.Rules;

/**
 * Takes one old party's events again, under today's rules. Its guests have numbers, in the order of their coming. Its
 * events are an opening, {@code league} or {@code knockout}; {@code came N} and {@code went N}; {@code seated N M ID};
 * {@code finished} with a score; {@code playoff}; and {@code ended}.
 */
final class OldParty {
    private final long id;
    private final OldNames names;
    private final Map<Long, Optional<KeptMatch>> begun;
    private final StoredTables tables;
    private final Map<Integer, List<String>> guestRows = new HashMap<>();
    private final List<Person> guests = new ArrayList<>();
    private final Map<Person, String> numbers = new HashMap<>();
    private final List<Step> steps = new ArrayList<>();
    private @Nullable Proceedings proceedings;
    private Event seated = Event.of(Event.Kind.LEFT, List.of());
    private boolean isDismissed;

    /** Takes its rows, or the one that dismisses a match. It removes from {@code begun} what it gives a step. */
    OldParty(
            long id,
            List<List<String>> rows,
            OldNames names,
            Map<Long, Optional<KeptMatch>> begun,
            StoredTables tables) {
        this.id = id;
        this.names = names;
        this.begun = begun;
        this.tables = tables;
        Map<Integer, List<String>> events = new HashMap<>();
        for (List<String> row : rows) {
            switch (row.get(3)) {
                case "event" -> events.put(Integer.valueOf(row.get(1)), row);
                // A kill could leave a name without its event, and the number then went to the next who came.
                case "guest" ->
                    guestRows.merge(
                            Integer.valueOf(row.get(1)),
                            row,
                            (one, other) -> timeOf(other) >= timeOf(one) ? other : one);
                default -> isDismissed = true;
            }
        }
        int number = 0;
        for (List<String> row = events.get(0); row != null; row = events.get(++number)) {
            try {
                take(row.get(5), timeOf(row));
            } catch (IllegalArgumentException | IndexOutOfBoundsException unfit) {
                // A play-off that walkovers led to does not fit today's rules. Its matches stay in people's records.
            }
        }
        // It could not be resumed if a line was damaged.
        isDismissed |= number < events.size();
    }

    private static long timeOf(List<String> row) {
        return Long.parseLong(row.get(2));
    }

    private void take(String event, long time) {
        String[] words = event.split(" ", 5);
        switch (words[0]) {
            case "league", "knockout" -> {
                List<Person> drawn = IntStream.range(0, Byte.parseByte(words[1]))
                        .mapToObj(this::guest)
                        .toList();
                add(
                        Event.opening(
                                words[0].equals("knockout"),
                                drawn,
                                new KeptMatch.Terms("classic", words[4], words[2], words[3], "", "", false)),
                        time);
            }
            case "came", "went" -> add(Event.of(Event.Kind.MOVED, List.of(guest(Short.parseShort(words[1])))), time);
            case "seated" -> {
                seated = new Event(
                        Event.Kind.LEFT,
                        List.of(guest(Short.parseShort(words[1])), guest(Short.parseShort(words[2]))),
                        Long.parseLong(words[3]),
                        "");
                begun.getOrDefault(seated.match(), Optional.empty()).ifPresent(this::takeFromTheJournal);
            }
            case "finished" -> played(event.substring("finished ".length()), time);
            case "playoff" -> add(Event.of(Event.Kind.PLAYOFF, List.of()), time);
            default -> {
                if (proceedings != null && !proceedings.competition().isOver()) {
                    add(Event.of(Event.Kind.ENDED, List.of()), time);
                }
            }
        }
    }

    /** The journal took a match first, so a kill could leave a result there that the party had not heard of. */
    private void takeFromTheJournal(KeptMatch match) {
        Optional<Rules> rules = match.result() == null
                ? Optional.empty()
                : tables.find(match.terms().digest());
        if (rules.isPresent()) {
            ScoringPolicy usual = ScoringPolicy.parse(match.terms().length());
            Duel duel = Duel.after(
                    Transcript.parse(rules.get(), match.moves()),
                    usual.endsByQuitting() ? usual : usual.withTieBreak());
            played(ScoreText.of(duel.score()), match.kept());
        } else if (match.result() == null) {
            add(seated, match.kept());
        }
        begun.remove(match.id());
    }

    private void played(String score, long time) {
        add(new Event(Event.Kind.PLAYED, seated.people(), seated.match(), score), time);
    }

    private Person guest(int number) {
        while (guests.size() <= number) {
            List<String> row = guestRows.get(guests.size());
            guests.add(names.guest(row == null ? "" : row.get(4), guests));
            numbers.put(guests.get(guests.size() - 1), Integer.toString(guests.size()));
        }
        return guests.get(number);
    }

    private void add(Event event, long time) {
        if (proceedings != null) {
            proceedings.take(event);
        } else if (event.kind() == Event.Kind.LEAGUE || event.kind() == Event.Kind.KNOCKOUT) {
            proceedings = new Proceedings(List.of(event), numbers);
        } else {
            return;
        }
        long latest = steps.isEmpty()
                ? time
                : Math.max(time, steps.get(steps.size() - 1).time());
        steps.add(new Step(
                id, steps.size(), latest, event, proceedings.competition().isOver()));
    }

    List<Step> steps() {
        return steps;
    }

    boolean isDismissed() {
        return isDismissed;
    }
}
