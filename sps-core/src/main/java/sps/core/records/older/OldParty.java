package sps.core.records.older;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import sps.core.game.table.ScoreText;
import sps.core.play.Score;
import sps.core.play.ScoringPolicy;
import sps.core.records.disk.StoredTables;
import sps.core.records.facts.Dismissal;
import sps.core.records.facts.Event;
import sps.core.records.facts.Index;
import sps.core.records.facts.KeptMatch;
import sps.core.records.facts.PartySummary;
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
    private final Map<Long, KeptMatch> begun;
    private final StoredTables tables;
    private final Map<Integer, List<String>> guestRows = new HashMap<>();
    private final List<Person> guests = new ArrayList<>();
    private final Map<Person, String> numbers = new HashMap<>();
    private final List<Step> steps = new ArrayList<>();
    private @Nullable Proceedings proceedings;
    private long latest = Long.MIN_VALUE;
    private Event seated = Event.of(Event.Kind.LEFT, List.of());

    /** It removes from {@code begun} what it gives a step. */
    OldParty(long id, OldNames names, Map<Long, KeptMatch> begun, StoredTables tables) {
        this.id = id;
        this.names = names;
        this.begun = begun;
        this.tables = tables;
    }

    /** Takes its rows, or the one that dismisses a match, and writes what the ledger lacks. */
    void write(List<List<String>> rows, Index known) throws IOException {
        boolean isDismissed = false;
        Map<Integer, List<String>> events = new HashMap<>();
        for (List<String> row : rows) {
            int number = Integer.parseInt(row.get(1));
            switch (row.get(3)) {
                case "event" -> events.put(number, row);
                // A kill could leave a name without its event, and the number then went to the next who came.
                case "guest" -> guestRows.merge(number, row, (one, next) -> timeOf(next) >= timeOf(one) ? next : one);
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
        PartySummary there = known.parties.get(id);
        int written = there == null ? 0 : there.offsets().length;
        for (int step = written; step < steps.size(); step++) {
            names.write(steps.get(step));
        }
        if (isDismissed && (steps.size() > written || (there == null && known.isOffered(id)))) {
            names.write(new Dismissal(id));
        }
    }

    private static long timeOf(List<String> row) {
        return Long.parseLong(row.get(2));
    }

    private void take(String event, long time) {
        String[] words = event.split(" ", 5);
        switch (words[0]) {
            case "league", "knockout" -> {
                IntStream drawn = IntStream.range(0, Byte.parseByte(words[1]));
                KeptMatch.Terms terms = new KeptMatch.Terms("classic", words[4], words[2], words[3], "", "", false);
                add(
                        Event.opening(
                                words[0].equals("knockout"),
                                drawn.mapToObj(this::guest).toList(),
                                terms),
                        time);
            }
            case "came", "went" -> add(Event.of(Event.Kind.MOVED, List.of(guest(Short.parseShort(words[1])))), time);
            case "seated" -> {
                List<Person> two = List.of(guest(Short.parseShort(words[1])), guest(Short.parseShort(words[2])));
                seated = new Event(Event.Kind.LEFT, two, Long.parseLong(words[3]), "");
                Optional.ofNullable(begun.get(seated.match())).ifPresent(this::takeFromTheJournal);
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
        Optional<Rules> rules = tables.find(match.terms().digest());
        if (match.result() == null) {
            add(seated, match.kept());
        } else if (rules.isPresent()) {
            ScoringPolicy usual = ScoringPolicy.parse(match.terms().length());
            Score score = match.score(rules.get(), usual.endsByQuitting() ? usual : usual.withTieBreak());
            played(ScoreText.of(score), match.kept());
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
        latest = Math.max(time, latest);
        boolean isOver = proceedings.competition().isOver();
        steps.add(new Step(id, steps.size(), latest, event, isOver));
    }
}
