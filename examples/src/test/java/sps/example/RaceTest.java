package sps.example;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.Phaser;
import java.util.function.Function;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import sps.core.play.ChoiceSource;
import sps.core.play.Duel;
import sps.core.play.Match;
import sps.core.play.Round;
import sps.core.play.Transcript;
import sps.core.rules.Shape;

/** Sixteen messages with different moves, which have all read the same round before any of them stores it. */
class RaceTest {
    private static final int THREADS = 16;
    private static final int TRIALS = 1000;

    private final ExecutorService threads = Executors.newFixedThreadPool(THREADS);

    /** How a race is set up, what its messages begin with, and how its rounds are read back. */
    private record Course(String opening, String key, String move, Function<String, Transcript> stored) {}

    private static final Course MATCH = new Course(
            "ann: play",
            "match ann",
            "",
            text -> Match.resume(text.split(" ", -1)[0], ChoiceSource.uniform()).transcript());
    private static final Course DUEL = new Course(
            "bob: duel ann rock",
            "duel ann bob",
            "duel bob ",
            text -> Duel.resume(text.split(" ", -1)[1]).transcript());

    private record Told(Shape move, String result) {}

    /** Writes whatever it is given, as a plain {@code UPDATE} does. */
    private static final class CarelessStore extends MapStore {
        @Override
        public boolean replace(String key, String read, String text) {
            texts.put(key, text);
            return true;
        }
    }

    @AfterEach
    void stop() {
        threads.shutdownNow();
    }

    private List<Told> race(Course course, Store store) throws Exception {
        String[] opening = course.opening.split(": ", -1);
        new ChatBot(store, (user, text) -> {}, Clock.systemUTC()).receive(opening[0], opening[1]);
        Phaser allHaveRead = new Phaser(THREADS);
        Store racing = new MapStore() {
            @Override
            public String read(String key) {
                return store.read(key);
            }

            @Override
            public boolean replace(String key, String read, String text) {
                allHaveRead.arriveAndAwaitAdvance();
                return store.replace(key, read, text);
            }
        };
        List<Callable<List<Told>>> messages = new ArrayList<>();
        for (int thread = 0; thread < THREADS; thread++) {
            Shape move = Terms.RULES.shapes().get(thread % 3);
            messages.add(() -> send(course.move + move, move, racing));
        }
        List<Told> told = new ArrayList<>();
        for (Future<List<Told>> answers : threads.invokeAll(messages)) {
            told.addAll(answers.get());
        }
        return told;
    }

    /** Returns all that Ann hears, but for the refusal, which gives nothing away. */
    private static List<Told> send(String message, Shape move, Store store) {
        List<String> heard = new ArrayList<>();
        new ChatBot(store, (user, text) -> heard.add(user + ": " + text), Clock.systemUTC()).receive("ann", message);
        heard.remove("ann: Another message came first, so this one did not count.");
        return heard.isEmpty() ? List.of() : List.of(new Told(move, heard.get(0)));
    }

    private void assertOnlyTheStoredMoveIsAnswered(Course course) throws Exception {
        for (int trial = 0; trial < TRIALS; trial++) {
            Store store = new MapStore();
            List<Told> told = race(course, store);
            List<Round> rounds = course.stored.apply(store.read(course.key)).rounds();

            assertEquals(1, told.size(), told::toString);
            assertEquals(
                    List.of(told.get(0).move),
                    rounds.stream().map(Round::player).toList());
            assertTrue(told.get(0).result.contains(rounds.get(0).reason().orElse("Both chose " + told.get(0).move)));
        }
    }

    @Test
    void inAMatchOnlyTheMoveThatIsStoredIsToldItsResult() throws Exception {
        assertOnlyTheStoredMoveIsAnswered(MATCH);
    }

    @Test
    void inADuelOnlyTheMoveThatIsStoredIsToldItsResult() throws Exception {
        assertOnlyTheStoredMoveIsAnswered(DUEL);
    }

    @Test
    void withoutCompareAndSetEveryMoveIsToldAResult() throws Exception {
        assertEquals(THREADS, race(MATCH, new CarelessStore()).size());
        assertEquals(THREADS, race(DUEL, new CarelessStore()).size());
    }
}
