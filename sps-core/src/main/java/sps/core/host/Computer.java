package sps.core.host;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.jspecify.annotations.Nullable;
import sps.core.bots.simple.Draws;
import sps.core.game.Game;
import sps.core.game.Opponent;
import sps.core.play.ChoiceSource;
import sps.core.play.History;
import sps.core.play.Match;
import sps.core.play.ScoringPolicy;
import sps.core.play.Transcript;
import sps.core.records.disk.MatchStart;
import sps.core.records.disk.Store;
import sps.core.rules.Shape;

/** The computer through one evening. It carries on from match to match, so resuming one needs to know how far it was. */
final class Computer {
    private final Game game;
    private final @Nullable Long seed;
    private final boolean repeatable;

    /** Null for the rival, who is made anew for each person. */
    private final @Nullable ChoiceSource source;

    private long asked;

    Computer(Setup setup, @Nullable String seed) {
        this.game = setup.game();
        this.seed = seed == null ? null : game.parseSeed(seed);
        Opponent opponent = setup.opponent();
        this.repeatable = seed != null || opponent.spec().startsWith("script:");
        this.source = setup.remembersPlayers()
                ? null
                : this.seed == null ? opponent.source(game) : opponent.source(game, this.seed);
    }

    /** Returns how many steps it has taken, which gives away nobody's moves; 0 if its play cannot be repeated. */
    long position() {
        return !repeatable
                ? 0
                : source instanceof Draws.User learner ? learner.draws().count() : asked;
    }

    /** Takes it to where it was before a match that is being resumed. */
    void catchUp(Unfinished match) {
        if (source instanceof Draws.User learner) {
            while (learner.draws().count() < match.position()) {
                learner.draws().nextLong();
            }
        } else if (source != null) {
            Shape any = game.rules().shapes().get(0);
            Match.simulate(game.rules(), ScoringPolicy.winsUntilQuit(), this::choose, past -> any, match.position());
        }
        for (Transcript played : source == null ? List.<Transcript>of() : match.earlier()) {
            Match earlier = Match.after(played, game.scoring(), this::choose);
            // Whoever quits does so after the computer has chosen once more.
            if (!earlier.isOver()) {
                earlier.nextTurn();
            }
        }
    }

    private Shape choose(History past) {
        asked++;
        return requireNonNull(source).choose(past);
    }

    ChoiceSource against(MatchStart seating, Store store, boolean metTonight) {
        return source != null
                ? this::choose
                : RivalsMemory.rival(
                        seed == null ? ChoiceSource.freshSeed() : seed, game.rules(), seating, store, metTonight);
    }
}
