package sps.cli.play;

import com.google.common.base.Ascii;
import com.google.common.collect.Lists;
import java.io.File;
import java.util.List;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import sps.cli.exec.BotFailure;
import sps.cli.exec.CommandWords;
import sps.cli.exec.ForfeitNotices;
import sps.cli.exec.ProcessTree;
import sps.core.arena.Entrant;
import sps.core.arena.EntrantSpec;
import sps.core.arena.Forfeit;
import sps.core.arena.Seat;
import sps.core.host.Setup;
import sps.core.host.Sitting;
import sps.core.play.ChoiceSource;
import sps.core.play.History;
import sps.core.rules.Shape;

/** Somebody's own {@code java:} or {@code exec:} bot, in the seat that a tournament would give it, through one evening. */
final class OwnBot implements ChoiceSource, AutoCloseable {
    /** What a bot is told of a match whose length is open: the most that is kept. */
    private static final long OPEN_LENGTH = 100_000;

    private static final int LONGEST_LABEL = 40;

    private final Entrant entrant;
    private final String label;
    private final long rounds;
    private final SplittableRandom seeds;
    private @Nullable Seat seat;
    private @Nullable ChoiceSource source;
    private @Nullable BotFailure failure;

    /** The bot is started with its first match. */
    OwnBot(EntrantSpec spec, Entrant entrant, Setup setup) {
        this.entrant = entrant;
        this.label =
                spec.label().equals(spec.spec()) ? Ascii.truncate(fileName(spec), LONGEST_LABEL, "") : spec.label();
        this.rounds = setup.game().scoring().fixedRounds().orElse(OPEN_LENGTH);
        this.seeds = new SplittableRandom(
                setup.typed(Setup.Part.SEED).map(setup.game()::parseSeed).orElseGet(ChoiceSource::freshSeed));
    }

    /** A command is never stored, as it may hold a secret. An interpreter is passed over for the script that it runs. */
    private static String fileName(EntrantSpec spec) {
        List<File> words = Lists.transform(CommandWords.of(spec), File::new);
        return words.stream()
                .skip(words.get(0).isAbsolute() ? 1 : 0)
                .filter(File::isFile)
                .findFirst()
                .orElse(words.get(0))
                .getName();
    }

    String label() {
        return label;
    }

    /**
     * The bot is asked as soon as a round is over, and to throw then would lose that round. So a failure is noted, and
     * the shape that is given instead is never played.
     */
    @Override
    public Shape choose(History past) {
        try {
            if (past.rounds() == 0) {
                seat = seat == null ? entrant.open(past.rules()) : seat;
                source = seat.start(rounds, seeds.nextLong());
            }
            return Objects.requireNonNull(source).choose(past);
        } catch (BotFailure failed) {
            failure = failed;
            return past.rules().shapes().get(0);
        }
    }

    boolean hasFailed() {
        return failure != null;
    }

    /** Gives the referee's message for any failure, unless it was Ctrl-C that ended the bot. */
    void tellFailure(Sitting match, Consumer<String> warn) {
        if (failure != null && !ProcessTree.isShuttingDown()) {
            long round = match.score().rounds() + 1;
            new ForfeitNotices(warn).accept(new Forfeit(label, match.name(), match.number(), round, failure, 0));
        }
    }

    @Override
    public void close() {
        if (seat != null) {
            seat.close();
        }
    }
}
