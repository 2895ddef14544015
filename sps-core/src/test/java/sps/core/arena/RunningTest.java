package sps.core.arena;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static sps.core.arena.Field.dice;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import sps.core.play.ChoiceSource;

/** Threads, seats and stopping. The timeout only turns a hang into a failure. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class RunningTest {
    private final List<WatchedSeat> seats = new CopyOnWriteArrayList<>();

    private final class WatchedSeat implements Seat {
        private final Thread opener = Thread.currentThread();
        private final LongFunction<ChoiceSource> sources;
        private Thread closer;

        WatchedSeat(LongFunction<ChoiceSource> sources) {
            this.sources = sources;
            seats.add(this);
        }

        @Override
        public ChoiceSource start(long rounds, long seed) {
            assertThat(Thread.currentThread()).isSameAs(opener);
            return sources.apply(seed);
        }

        @Override
        public void close() {
            closer = Thread.currentThread();
            throw new IllegalStateException("closing fails, which must not matter");
        }
    }

    private Entrant watched(LongFunction<ChoiceSource> sources) {
        return Entrant.seated("watched", rules -> new WatchedSeat(sources));
    }

    private void assertAllClosed() {
        assertThat(seats).isNotEmpty().allMatch(seat -> seat.closer == seat.opener && !seat.opener.isAlive());
    }

    private static void await(CountDownLatch latch) {
        try {
            latch.await();
        } catch (InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    @Test
    void threadsPlayAtOnceEachInItsOwnSeat() {
        CountDownLatch together = new CountDownLatch(3);
        Entrant sociable = watched(seed -> {
            together.countDown();
            await(together);
            return ChoiceSource.seeded(seed);
        });
        Results results =
                Field.of(sociable, dice()).matches(50).threads(3).build().run();
        assertThat(results.ranking()).allMatch(placing -> placing.forfeits() == 0);
        assertThat(seats).hasSize(3);
        assertAllClosed();
    }

    @Test
    void aSeatIsReplacedAfterAForfeit() {
        Field.of(watched(seed -> past -> null), dice()).threads(1).build().run();
        assertThat(seats).hasSize(3);
        assertAllClosed();
    }

    @Test
    void stoppingKeepsTheFirstMatchesJustAsTheyWouldHaveBeen() {
        AtomicLong finished = new AtomicLong();
        Tournament.Builder builder = Field.of(watched(ChoiceSource::seeded), dice());
        Results stopped = builder.matches(Long.MAX_VALUE)
                .onProgress(progress -> finished.set(progress.finished()))
                .stopWhen(() -> finished.get() > 0)
                .build()
                .run();
        assertAllClosed();
        assertThat(stopped.progress().isComplete()).isFalse();
        assertThat(stopped.progress().finished()).isEqualTo(finished.get());
        Results planned =
                builder.matches(finished.get()).stopWhen(() -> false).build().run();
        assertThat(stopped).hasToString(planned.toString());
    }

    @Test
    void stoppingEndsAnEndlessMatch() {
        AtomicBoolean begun = new AtomicBoolean();
        Entrant announcer = watched(seed -> {
            begun.set(true);
            return ChoiceSource.seeded(seed);
        });
        Results results = Field.of(announcer, dice())
                .rounds(Long.MAX_VALUE)
                .stopWhen(begun::get)
                .build()
                .run();
        assertThat(results.ranking()).isEmpty();
        assertAllClosed();
    }

    @Test
    void anInterruptStopsAWaitingBotWithoutAForfeit() {
        Thread caller = Thread.currentThread();
        List<Forfeit> forfeits = new ArrayList<>();
        Entrant sleeper = watched(seed -> {
            caller.interrupt();
            await(new CountDownLatch(1));
            return ChoiceSource.seeded(seed);
        });
        Results results = Field.of(sleeper, dice())
                .threads(1)
                .onForfeit(forfeits::add)
                .build()
                .run();
        assertThat(Thread.interrupted()).isTrue();
        assertThat(results.progress().finished()).isZero();
        assertThat(forfeits).isEmpty();
        assertAllClosed();
    }

    @Test
    void aListenersExceptionEndsTheRun() {
        Tournament tournament = Field.of(watched(ChoiceSource::seeded), dice())
                .rounds(Long.MAX_VALUE)
                .onRound(round -> {
                    throw new ArithmeticException();
                })
                .build();
        assertThatThrownBy(tournament::run).isInstanceOf(ArithmeticException.class);
        assertAllClosed();
    }

    @Test
    void aFullHeapIsNobodysForfeit() {
        Entrant greedy = watched(seed -> {
            throw new OutOfMemoryError();
        });
        assertThatThrownBy(Field.of(greedy, dice()).build()::run).isInstanceOf(OutOfMemoryError.class);
        assertAllClosed();
    }

    @Test
    void playWaitsForASlowListenerInsteadOfFillingMemory() {
        AtomicLong chosen = new AtomicLong();
        Entrant counter = watched(seed -> past -> {
            chosen.incrementAndGet();
            return past.rules().shapes().get(0);
        });
        AtomicBoolean blocked = new AtomicBoolean();
        Field.of(counter, dice())
                .rounds(20_000_000)
                .threads(1)
                .onRound(round -> {
                    while (!blocked.get() && seats.get(0).opener.getState() == Thread.State.RUNNABLE) {
                        Thread.yield();
                    }
                    blocked.set(true);
                })
                .stopWhen(blocked::get)
                .build()
                .run();
        assertThat(chosen.get()).isLessThan(10L * Batch.ROUNDS_PER_PAGE);
    }
}
